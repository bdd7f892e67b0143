/* The constants of a compiled Java class. */
#ifndef CLASS_FILE_H
#define CLASS_FILE_H

#include "../../base/base.h"

typedef struct {
	List names; /* all of its text: the names of classes, methods and types, and the strings */
	List strings; /* those that the code has as values */
} ClassFile;

ClassFile read_class_file(const char *path);

#endif
