/* The strings of a source file that may be names of files. This may find too many, which does no
 * harm: whether a solution needs a file is settled by running it. */
#ifndef NAMES_H
#define NAMES_H

#include "../base/text.h"

typedef struct {
	const char *text;
	bool looks_like_data; /* it is opened, or has the form of a data file's name; and is no code */
	bool stands_alone; /* it is not the tail of a longer path */
	bool is_switched_off; /* it is under #if 0, or under an #ifdef that the source does not meet */
} Name;

typedef struct {
	int count;
	Name *item;
} Names;

Names find_names(const char *source, bool is_python);
bool is_code_file(const char *name);

#endif
