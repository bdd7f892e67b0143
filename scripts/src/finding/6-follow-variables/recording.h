/* What a follower saw of one run: the lines that ran, and the integers in the solution's variables.
 * A follower is written in the solution's language. Its file has one record to a line, with tabs
 * between the fields:
 *
 *   path SHAPE KEY...       defines the next path; they are numbered from 0
 *   line LINE               that line is about to run
 *   set LINE PATH VALUE     that line has changed the integer at a path
 *   unset LINE PATH         ... has removed it, or has ended a list's sharing
 *   share LINE PATH OTHER   ... has made two paths lead to one list
 *   end                     the program has ended; without this it was cut short
 *
 * A shape has '#' in the place of each key, and its scope before a ':', as in "main:horse[#][#]".
 */
#ifndef RECORDING_H
#define RECORDING_H

#include "../../base/base.h"

enum { MOST_KEYS = 8 };

typedef struct {
	const char *shape;
	int key_count;
	int key[MOST_KEYS];
} Path;

typedef enum { REACHES, SETS, UNSETS, SHARES } EventKind;

typedef struct {
	EventKind kind;
	int line, path;
	int value; /* or the other path */
} Event;

typedef struct {
	int path_count, event_count;
	Path *path;
	Event *event;
	bool is_whole;
} Recording;

/* It stops at any record that it cannot read. */
Recording read_recording(const char *text);

/* As the user would write it, such as horse[2][0]. */
const char *name_path(const Path *path);
/* Just the variable, such as horse. */
const char *name_variable(const Path *path);

#endif
