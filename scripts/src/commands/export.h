/* What export shares with the other commands, and its own parts with one another. */
#ifndef EXPORT_H
#define EXPORT_H

#include "../finding/cases.h"

/* export.c: writes NAME.in, and the answer under that suffix. */
void write_cases(const Task *task, const Cases *cases, const char *folder, const char *suffix);

/* submission.c: adds the whole C file. */
void add_submission(const Problem *problem, Text *file);

/* package.c */
void write_package(const Task *task, const Cases *cases, const char *folder);

/* statement.c: writes each form of the statement. `sample` is shown in the web page. */
void write_statements(const Task *task, const Case *sample, const char *folder);

#endif
