/* Tells an input and its answers by their names, in any letter case. docs/tools.md has the table.
 */
#include "commands.h"

/* The project's inputs/ that a real path is, or is in; else NULL. */
static const char *inputs_above(const char *path) {
	for (; !equals(folder_of(path), path); path = folder_of(path))
		if (equals(base_of(path), "inputs") && is_project(folder_of(path)))
			return path;
	return NULL;
}

bool is_golden(const char *path) { return inputs_above(path) != NULL; }

/* == Words == */

/* Where the first "input", or the first whole word "in", starts; or else the name's length. */
static size_t find_input_word(const char *name, size_t *length) {
	const char *lower = in_lower_case(name);
	size_t at = 0;
	for (; lower[at]; at++) {
		const bool is_long = starts_with(lower + at, "input");
		const bool starts_word = at == 0 || !isalpha((unsigned char)lower[at - 1]);
		*length = strlen(is_long ? "input" : "in");
		if (is_long)
			break;
		if (starts_word && starts_with(lower + at, "in") && !isalpha((unsigned char)lower[at + 2]))
			break;
	}
	return at;
}

bool is_named_as_input(const char *path) {
	size_t length = 0;
	return path[find_input_word(path, &length)] != '\0' && !is_named_as_answers(path);
}

bool is_named_as_answers(const char *path) {
	const char *suffix = in_lower_case(suffix_of(path));
	return equals(suffix, ".ans") || equals(suffix, ".out") || equals(suffix, ".expected") ||
		equals(suffix, ".a");
}

bool is_of_other_use(const char *path) {
	const char *name = in_lower_case(base_of(path));
	const bool is_backup = ends_with(name, "~") || ends_with(name, ".bak");
	return language_of(name) || is_backup || ends_with(name, ".md") || equals(name, "options") ||
		holds_program(path);
}

/* == Finding the answers == */

/* Adds `start`, followed by each way to write `rest` with other words for its input words. "ans"
 * comes first, since an editor leaves the last run's output under "out". */
static void add_respellings(const char *start, const char *rest, List *names) {
	static const char *const WORDS[] = {"ans", "out", "output"};
	enum { MOST_NAMES = 256 };
	size_t length = 0;
	const size_t at = find_input_word(rest, &length);
	if (!rest[at]) {
		list_add(names, kept("%s%s", start, rest));
		return;
	}
	for (int i = 0; i < COUNT(WORDS) && names->count < MOST_NAMES; i++)
		add_respellings(
			kept("%s%.*s%s", start, (int)at, rest, WORDS[i]), rest + at + length, names);
	add_respellings(kept("%s%.*s", start, (int)(at + length), rest), rest + at + length, names);
}

typedef struct Listing {
	const char *folder;
	List names;
	const struct Listing *earlier;
} Listing;

/* A folder is listed only once, since each of its files asks. */
static List names_in(const char *folder) {
	static const Listing *latest;
	for (const Listing *listing = latest; listing; listing = listing->earlier)
		if (equals(listing->folder, folder))
			return listing->names;
	Listing *listing = allocate(1, sizeof *listing);
	*listing = (Listing){.folder = folder, .earlier = latest};
	list_folder(folder, &listing->names);
	latest = listing;
	return listing->names;
}

/* How many letters of two names have the same case; NONE if they differ in more than that. */
static int likeness(const char *a, const char *b) {
	int same = 0;
	for (; *a || *b; a++, b++) {
		if (tolower((unsigned char)*a) != tolower((unsigned char)*b))
			return NONE;
		if (*a == *b)
			same++;
	}
	return same;
}

/* Adds the path of that name in the folder, if it is there in some letter case. */
static void add_if_there(const char *folder, const char *name, List *paths) {
	const List names = names_in(folder);
	const char *best = NULL;
	for (int i = 0; i < names.count; i++)
		if (likeness(names.item[i], name) > (best ? likeness(best, name) : NONE))
			best = names.item[i];
	if (best)
		list_add(paths, join_path(folder, best));
}

/* The paths that are there, and differ from this one in nothing but its input words. The path
 * itself comes first. */
static List list_counterparts(const char *path) {
	List paths = {0};
	list_add(&paths, path);
	size_t length = 0;
	if (!path[find_input_word(path, &length)])
		return paths;
	const List folders = list_counterparts(folder_of(path));
	List names = {0};
	add_respellings("", base_of(path), &names);
	for (int i = 0; i < folders.count; i++)
		for (int j = 0; j < names.count; j++)
			if (!equals(join_path(folders.item[i], names.item[j]), path))
				add_if_there(folders.item[i], names.item[j], &paths);
	return paths;
}

const char *find_answers(const char *input) {
	const char *inputs = inputs_above(input);
	if (inputs)
		return kept("%s/expected%s", folder_of(inputs), input + strlen(inputs));
	List paths = list_counterparts(input);
	if (ends_with(in_lower_case(input), ".in.txt")) /* as Notepad saves NAME.in */
		list_add_all(&paths, list_counterparts(stem_of(input)).item + 1);
	add_if_there(folder_of(input), kept("%s.a", base_of(input)), &paths);
	for (int i = 1; i < paths.count; i++)
		if (is_file(paths.item[i]) && !holds_program(paths.item[i]))
			return paths.item[i];
	return NULL;
}
