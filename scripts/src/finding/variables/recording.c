/* Reads what a follower saw of one run. */
#include "variables.h"

/* Reads the numbers that follow, each after a tab. Returns how many, or NONE if they do not fit. */
static int read_numbers(const char *at, int *numbers, int most) {
	int count = 0;
	while (*at == '\t') {
		if (count == most)
			return NONE;
		char *end = NULL;
		numbers[count] = (int)strtol(at, &end, 10);
		if (end == at)
			return NONE;
		count++;
		at = end;
	}
	return count;
}

static int count_holes(const char *shape) {
	int count = 0;
	for (const char *hole = strchr(shape, '#'); hole; hole = strchr(hole + 1, '#'))
		count++;
	return count;
}

/* A path that is too deep gets an empty shape, which is like no other. */
static void add_path(Recording *recording, const char *fields) {
	const int length = (int)strcspn(fields, "\t\n");
	Path path = {.shape = kept("%.*s", length, fields)};
	path.key_count = read_numbers(fields + length, path.key, MOST_KEYS);
	if (path.key_count != count_holes(path.shape))
		path = (Path){.shape = ""};
	recording->path = grown(recording->path, recording->path_count, sizeof path);
	recording->path[recording->path_count] = path;
	recording->path_count++;
}

static bool is_path(const Recording *recording, int number) {
	return number >= 0 && number < recording->path_count;
}

/* False if the line is not a well-formed event. */
static bool add_event(Recording *recording, const char *line) {
	static const char *const WORDS[] = {
		[REACHES] = "step\t", [SETS] = "set\t", [UNSETS] = "unset\t", [SHARES] = "share\t"};
	EventKind kind = REACHES;
	while (kind < SHARES && !starts_with(line, WORDS[kind]))
		kind++;
	if (!starts_with(line, WORDS[kind]))
		return false;
	int numbers[3] = {0};
	const int count = read_numbers(strchr(line, '\t'), numbers, COUNT(numbers));
	if (count == NONE)
		return false;
	Event event = {.kind = kind, .line = numbers[0], .path = numbers[1], .value = numbers[2]};
	if (kind == REACHES)
		event = (Event){.kind = kind, .line = numbers[0], .step = numbers[1]};
	if (kind != REACHES && !is_path(recording, event.path))
		return false;
	if (kind == SHARES && !is_path(recording, event.value))
		return false;
	recording->event = grown(recording->event, recording->event_count, sizeof event);
	recording->event[recording->event_count] = event;
	recording->event_count++;
	return true;
}

Recording read_recording(const char *text) {
	Recording recording = {0};
	const char *line = text;
	for (; strchr(line, '\n'); line = next_line(line)) {
		if (starts_with(line, "path\t"))
			add_path(&recording, strchr(line, '\t') + 1);
		else if (!add_event(&recording, line))
			break;
	}
	recording.is_whole = equals(line, "end\n");
	return recording;
}

static const char *without_scope(const char *shape) {
	const char *colon = strchr(shape, ':');
	return colon ? colon + 1 : shape;
}

const char *name_path(const Path *path) {
	Text text = {0};
	const int *key = path->key;
	for (const char *c = without_scope(path->shape); *c; c++) {
		if (*c == '#') {
			text_add(&text, "%d", *key);
			key++;
		} else {
			text_put(&text, c, 1);
		}
	}
	return made_safe(text_kept(&text));
}

const char *name_root(const Path *path) {
	const char *name = without_scope(path->shape);
	return made_safe(kept("%.*s", (int)strcspn(name, "[-"), name));
}

/* == Shared lists == */

/* Besides the first place, and all made by one line at once. Fewer may be on purpose. */
enum { LEAST_SHARERS = 3 };

static bool lies_under(const Path *path, const Path *list) {
	return path->key_count >= list->key_count && starts_with(path->shape, list->shape) &&
		!equals(path->shape, list->shape) &&
		memcmp(path->key, list->key, (size_t)list->key_count * sizeof(int)) == 0;
}

/* When the next step is reached, or else the end of the recording. */
static int time_of_next_step(const Recording *recording, int time) {
	while (time < recording->event_count && recording->event[time].kind != REACHES)
		time++;
	return time;
}

/* How many places get the same list as the event at `start`, from there to the next step. */
static int count_sharers(const Recording *recording, int start) {
	const int first = recording->event[start].value;
	const int end = time_of_next_step(recording, start);
	int count = 0;
	for (int time = start; time < end; time++)
		if (recording->event[time].kind == SHARES && recording->event[time].value == first)
			count++;
	return count;
}

/* True if a later line changes the list at that place, before the place gets a list of its own. */
static bool is_changed_while_shared(const Recording *recording, int start) {
	const int place = recording->event[start].path;
	for (int time = time_of_next_step(recording, start); time < recording->event_count; time++) {
		const Event *event = &recording->event[time];
		if (event->kind == UNSETS && event->path == place)
			return false;
		if (event->kind == SETS &&
			lies_under(&recording->path[event->path], &recording->path[place]))
			return true;
	}
	return false;
}

Sharing find_sharing(const Recording *recording) {
	bool *is_known = allocate(recording->path_count, sizeof *is_known);
	for (int time = 0; time < recording->event_count; time++) {
		const Event *event = &recording->event[time];
		if (event->kind != SHARES || is_known[event->path])
			continue;
		is_known[event->path] = true;
		/* Objects may well share a list on purpose, but the items of a list hardly do. */
		const bool is_item = ends_with(recording->path[event->path].shape, "]");
		if (is_item && count_sharers(recording, time) >= LEAST_SHARERS &&
			is_changed_while_shared(recording, time))
			return (Sharing){
				&recording->path[event->value], &recording->path[event->path], event->line};
	}
	return (Sharing){0};
}

static bool reaches_step(const Recording *recording, int end, int step) {
	for (int time = 0; time < end; time++)
		if (recording->event[time].step == step)
			return true;
	return false;
}

int find_unusual_line(const Recording *recording, Period period, const Recording *usual, int end) {
	for (int time = period.end - 1; time >= period.start; time--) {
		const Event *event = &recording->event[time];
		if (event->kind == REACHES && !reaches_step(usual, end, event->step))
			return event->line;
	}
	return 0;
}
