/* A user's source file, as text. */
#ifndef SOURCE_H
#define SOURCE_H

#include "../base/base.h"

/* Gives it as UTF-8, whatever it was saved in. Exits 2 if it cannot be read. */
void load_source(const char *path, Text *source);

#endif
