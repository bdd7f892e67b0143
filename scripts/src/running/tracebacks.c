/* Reads what a runtime says when a program crashes. */
#include "running.h"

bool tells_of_lost_thread(const char *errors) {
	return strstr(errors, "Exception in thread ") || strstr(errors, "Process Process-") ||
		strstr(errors, "Exception ignored in thread started by");
}

/* The line number of the next frame from `start` on, or NULL. */
static const char *next_frame(const char *errors, const char *start, const char *mark) {
	for (const char *at = strstr(start, mark); at; at = strstr(at + 1, mark)) {
		const bool is_whole_name = at == errors || strchr(" \n\"(/\\", at[-1]);
		if (is_whole_name && isdigit((unsigned char)at[strlen(mark)]))
			return at + strlen(mark);
	}
	return NULL;
}

int find_first_frame(const char *errors, const char *file, const char *gap) {
	const char *number = next_frame(errors, errors, kept("%s%s", file, gap));
	if (!number)
		return 0;
	return (int)strtol(number, NULL, 10);
}

int find_last_frame(const char *errors, const char *file, const char *gap) {
	const char *mark = kept("%s%s", file, gap);
	int line = 0;
	for (const char *at = next_frame(errors, errors, mark); at; at = next_frame(errors, at, mark))
		line = (int)strtol(at, NULL, 10);
	return line;
}

static bool ends_in(const char *start, const char *end, const char *suffix) {
	return (size_t)(end - start) >= strlen(suffix) && starts_with(end - strlen(suffix), suffix);
}

/* The name of the exception on a line, or NULL. Python, Node and Java each start a line with it,
 * but Java puts a thread and a package first. */
static const char *exception_on(const char *line) {
	const bool is_announced = starts_with(line, "Exception in thread \"");
	if (is_announced) {
		line = strchr(line, '"') + 1;
		line += strcspn(line, "\"\n");
		line += strspn(line, "\" ");
	}
	if (starts_with(line, "Caused by: "))
		line += strlen("Caused by: ");
	const char *start = line;
	const char *end = line;
	for (; isalnum((unsigned char)*end) || *end == '.'; end++)
		if (*end == '.')
			start = end + 1;
	const bool ends_as_a_name = *end == ':' || *end == '\n' || starts_with(end, " [");
	if (end == start || !ends_as_a_name)
		return NULL;
	const bool is_named_so = ends_in(start, end, "Error") || ends_in(start, end, "Exception");
	if (is_announced || is_named_so)
		return start;
	return NULL;
}

const char *find_exception(const char *errors) {
	const char *last = NULL;
	for (const char *line = errors; *line; line = next_line(line))
		if (exception_on(line))
			last = exception_on(line);
	return last;
}

SourceLine find_frame_after_exception(const Program *program, const char *errors) {
	const char *exception = find_exception(errors);
	if (!exception)
		return (SourceLine){0};
	return (SourceLine){find_first_frame(exception, program->built_as, ":"), first_line(exception)};
}
