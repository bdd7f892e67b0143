#include "data-files.h"

#include "../base/base.h"
#include "../games/games.h"
#include "../system/system.h"

#include <ctype.h>
#include <string.h>

/* A larger one is not looked into, and is copied only if that helps. */
enum { LARGE_FILE = 1 << 20 };
enum { MOST_FILES = 200, MOST_UNLIKELY = 24 }; /* that are made from constants */

DataFile *find_data_file(const Way *way, const char *name) {
	for (int i = 0; i < way->file_count; i++)
		if (equals(way->files[i].name, name))
			return &way->files[i];
	return NULL;
}

static void add_data_file(Way *way, DataFile file) {
	way->files = grown(way->files, way->file_count, sizeof file);
	way->files[way->file_count] = file;
	way->file_count++;
}

Way copy_way(const Way *way) {
	Way copy = *way;
	copy.file_count = 0;
	for (int i = 0; i < way->file_count; i++)
		add_data_file(&copy, way->files[i]);
	return copy;
}

/* Beside the source, or else where the user is. NULL if it is in neither place. */
static const char *find_original(const Program *program, const char *name) {
	const char *beside = real_path(join_path(folder_of(program->original), name));
	if (beside)
		return beside;
	return real_path(name);
}

static bool is_blank(const char *path) {
	Text content = {0};
	try_loading(path, &content);
	const bool blank = strspn(text_of(&content), " \t\r\n") == content.length;
	text_free(&content);
	return blank;
}

static Supply first_supply(const Program *program, const char *original, const char *header) {
	if (!original)
		return GETS_CASE;
	if (size_of_file(original) > LARGE_FILE)
		return program->language->is_watched ? AS_IT_IS : LEFT_OUT;
	if (is_blank(original) || holds_cases(header, original))
		return GETS_CASE;
	return AS_IT_IS;
}

/* True if it is new, and gets the case. */
static bool add_if_new(Way *way, const Program *program, const char *written, const char *header) {
	const char *name = tidy_name(program, written);
	if (!name || equals(name, program->name) || find_data_file(way, name))
		return false;
	const char *original = find_original(program, name);
	if (original && !is_file(original))
		return false;
	const Supply supply = first_supply(program, original, header);
	add_data_file(way, (DataFile){name, original, supply, false});
	return supply == GETS_CASE;
}

bool add_seen_files(Way *way, const Program *program, const JobFolder *folder, const char *header) {
	bool gives_case = false;
	const List read = list_seen(folder, "read");
	for (int i = 0; i < read.count; i++)
		if (add_if_new(way, program, read.item[i], header))
			gives_case = true;
	/* A solution that only asks for a missing file may do well without it. */
	const List asked_for = list_seen(folder, "probe");
	for (int i = 0; i < asked_for.count; i++) {
		const char *name = tidy_name(program, asked_for.item[i]);
		if (name && !find_data_file(way, name))
			add_data_file(way, (DataFile){name, NULL, LEFT_OUT, false});
	}
	return gives_case;
}

/* == Constants == */

static bool has_suffix(const char *name) {
	const char *suffix = suffix_of(name);
	return suffix[0] == '.' && isalpha((unsigned char)suffix[1]);
}

/* True if the name starts or ends with the last part of some constant. */
static bool is_part_of_name(const List *constants, const char *name) {
	for (int i = 0; i < constants->count; i++) {
		const char *part = base_of(constants->item[i]);
		if (strlen(part) > 1 && (starts_with(name, part) || ends_with(name, part)))
			return true;
	}
	return false;
}

/* One constant may be a folder, and another a file's name, or a part of it. */
static void add_names_in_folder(const Program *program, const char *folder, List *names) {
	const List *constants = &program->constants;
	const char *original = find_original(program, folder);
	List inside = {0};
	if (original)
		list_folder(original, &inside);
	list_sort(&inside);
	const bool is_folder_name = inside.count > 0 || ends_with(folder, "/");
	for (int i = 0; i < constants->count; i++)
		if (is_folder_name && has_suffix(constants->item[i]))
			list_add(names, join_path(folder, constants->item[i]));
	for (int i = 0; i < inside.count; i++)
		if (is_part_of_name(constants, inside.item[i]))
			list_add(names, join_path(folder, inside.item[i]));
}

/* The likeliest come first, so no number of other strings can crowd them out. */
void add_named_files(Way *way, const Program *program, const char *header) {
	List names = {0};
	List in_folders = {0};
	List unlikely = {0};
	for (int i = 0; i < program->constants.count; i++) {
		/* "/input.txt" may be the end of a path that starts at the working folder. */
		const char *name = program->constants.item[i];
		name += strspn(name, SYSTEM.folder_marks);
		add_names_in_folder(program, name, &in_folders);
		if (has_suffix(name) || find_original(program, name))
			list_add(&names, name);
		else if (!ends_with(name, "/") && unlikely.count < MOST_UNLIKELY)
			list_add(&unlikely, name);
	}
	list_add_all(&names, in_folders.item);
	list_add_all(&names, unlikely.item);
	for (int i = 0; i < names.count && way->file_count < MOST_FILES; i++)
		add_if_new(way, program, names.item[i], header);
}
