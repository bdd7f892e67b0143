#include "folder.h"

#include "../base/base.h"
#include "../system/system.h"

#include <string.h>

enum { DEPTH = 6 }; /* folders from the tree down to the home; the starters know this too */
enum { DEEPEST_WRITTEN = 2 * DEPTH }; /* from the tree; no answer is looked for further down */

/* == Names == */

static List split_path(const char *path) {
	List parts = {0};
	const char *marks = SYSTEM.folder_marks;
	path += strspn(path, marks);
	while (*path) {
		const int length = (int)strcspn(path, marks);
		list_add(&parts, kept("%.*s", length, path));
		path += length;
		path += strspn(path, marks);
	}
	return parts;
}

/* The DEPTH folders from the tree down to the home. */
static List parts_of_home(const Program *program) {
	const List real = split_path(folder_of(program->original));
	List parts = {0};
	for (int i = real.count - DEPTH; i < real.count; i++) {
		const bool is_drive = i == 0 && ends_with(real.item[0], ":");
		const bool is_above_root = i < 0;
		if (is_above_root || is_drive)
			list_add(&parts, "_");
		else
			list_add(&parts, real.item[i]);
	}
	return parts;
}

/* The name, from the home, of a path that is given from the tree. */
static const char *name_from_home(const Program *program, const List *path) {
	const List home = parts_of_home(program);
	int shared = 0;
	while (shared < home.count && shared < path->count &&
		equals(home.item[shared], path->item[shared]))
		shared++;
	List name = {0};
	for (int i = shared; i < DEPTH; i++)
		list_add(&name, "..");
	for (int i = shared; i < path->count; i++)
		list_add(&name, path->item[i]);
	if (name.count == 0)
		return ".";
	return list_joined(&name, "/");
}

const char *tidy_name(const Program *program, const char *name) {
	if (is_absolute(name))
		return NULL;
	const List steps = split_path(name);
	List path = parts_of_home(program);
	for (int i = 0; i < steps.count; i++) {
		const bool goes_up = equals(steps.item[i], "..");
		if (goes_up && path.count == 0)
			return NULL;
		if (goes_up)
			path.count--;
		else if (!equals(steps.item[i], "."))
			list_add(&path, steps.item[i]);
	}
	return name_from_home(program, &path);
}

/* == Before a run ==
 * Each file that we supply is marked, so any other was written by the solution. */

static const char *tree_of(const JobFolder *folder) { return join_path(folder->place, "tree"); }

JobFolder make_job_folder(const Program *program, int number) {
	const char *place = scratch_path(kept("job-%d", number));
	JobFolder folder = {place, join_path(place, "input"), join_path(place, "output"),
		join_path(place, "errors"), NULL};
	if (program->language) {
		const List parts = parts_of_home(program);
		folder.home = join_path(tree_of(&folder), list_joined(&parts, "/"));
	}
	if (!make_folders(place))
		die("cannot make a scratch folder");
	return folder;
}

void empty_job_folder(const JobFolder *folder) { remove_tree(tree_of(folder)); }

static void supply(const char *path, const Text *content) {
	save_file(path, text_of(content), content->length);
	mark_file(path);
}

/* Some strings cannot be files here, such as one with ':' on Windows. */
static bool can_make(const char *path) {
	FILE *file = open_file(path, "wb");
	if (!file)
		return false;
	return fclose(file) == 0;
}

/* A starter fetches data, and makes folders, by itself. */
static void supply_data(
	const char *path, const DataFile *file, bool is_watched, const Text *input) {
	const bool gets_case = file->supply == GETS_CASE;
	if (gets_case || !is_watched)
		make_folders(folder_of(path));
	if (gets_case && can_make(path))
		supply(path, input);
	const bool needs_copy = file->supply == AS_IT_IS && !is_watched && !is_file(path);
	if (!needs_copy)
		return;
	if (copy_file(file->original, path, NO_LIMIT) == COPIED)
		mark_file(path);
}

/* Writes the file `settings`, and tells the starter where it is. */
static void brief_starter(const JobFolder *folder, const Program *program, const Way *way) {
	Text settings = {0};
	text_add(&settings, "%s%c%s%c%s", folder->home, '\0', folder_of(program->original), '\0',
		real_path("."));
	for (int i = 0; i < way->file_count; i++)
		if (way->files[i].supply != AS_IT_IS)
			text_add(&settings, "%c%s", '\0', way->files[i].name);
	save_file(join_path(folder->place, "settings"), text_of(&settings), settings.length);
	text_free(&settings);
	remove_path(join_path(folder->place, "seen"));
	set_variable("SOLVER_JOB", folder->place);
}

void furnish(const JobFolder *folder, const Program *program, const Way *way, const Text *input) {
	if (!folder->home)
		return;
	const Scope scope = open_scope(); /* this is done for every run */
	remove_unmarked(tree_of(folder));
	make_folders(folder->home);
	const char *source = join_path(folder->home, program->name);
	if (!is_file(source))
		supply(source, &program->source);
	const bool is_watched = program->language->is_watched;
	for (int i = 0; i < way->file_count; i++)
		supply_data(join_path(folder->home, way->files[i].name), &way->files[i], is_watched, input);
	if (is_watched)
		brief_starter(folder, program, way);
	close_scope(scope);
}

/* == After a run == */

/* Adds the name of each file that is not marked, at or below a path from the tree. */
static void add_written(
	const Program *program, const char *tree, const char *path, int depth, List *names) {
	const char *full = join_path(tree, path);
	if (is_file(full) && !is_marked(full)) {
		const List parts = split_path(path);
		list_add(names, name_from_home(program, &parts));
		return;
	}
	if (depth >= DEEPEST_WRITTEN)
		return;
	List inside = {0};
	list_folder(full, &inside);
	list_sort(&inside);
	for (int i = 0; i < inside.count; i++)
		add_written(program, tree, join_path(path, inside.item[i]), depth + 1, names);
}

List list_written(const JobFolder *folder, const Program *program) {
	List names = {0};
	if (folder->home)
		add_written(program, tree_of(folder), "", 0, &names);
	return names;
}

List list_seen(const JobFolder *folder, const char *kind) {
	const char *start = kept("%s ", kind);
	Text seen = {0};
	List names = {0};
	try_loading(join_path(folder->place, "seen"), &seen);
	for (size_t at = 0; at < seen.length; at += strlen(seen.bytes + at) + 1)
		if (starts_with(seen.bytes + at, start))
			list_add(&names, kept("%s", seen.bytes + at + strlen(start)));
	text_free(&seen);
	return names;
}
