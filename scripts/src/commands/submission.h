/* Cuts a problem's rules from solver.c, and puts a short main after them. */
#ifndef SUBMISSION_H
#define SUBMISSION_H

#include "../games/games.h"

/* The whole C file. */
const char *make_submission(const Problem *problem);

#endif
