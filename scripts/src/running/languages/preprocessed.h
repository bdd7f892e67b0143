/* Reads what the C preprocessor makes of a source, where macros are gone and so is code that is
 * switched off. */
#ifndef PREPROCESSED_H
#define PREPROCESSED_H

#include "../../base/base.h"

/* The strings in the user's own lines, joined as the compiler joins them. None if those lines
 * have nothing that opens a file. */
List find_c_constants(const char *code);

#endif
