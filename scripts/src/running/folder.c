/* A job's folder, which running.h describes, and the files that a solution finds there. */
#include "running.h"

enum {
	DEEPEST_WRITTEN = 2 * FOLDER_DEPTH
}; /* from the tree; no answer is looked for further down */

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

/* The FOLDER_DEPTH folders from the tree down to the work folder. */
static List parts_of_work_folder(const Program *program) {
	const List real = split_path(folder_of(program->original));
	List parts = {0};
	for (int i = real.count - FOLDER_DEPTH; i < real.count; i++) {
		const bool is_drive = i == 0 && ends_with(real.item[0], ":");
		const bool is_above_root = i < 0;
		if (is_above_root || is_drive)
			list_add(&parts, "_");
		else
			list_add(&parts, real.item[i]);
	}
	return parts;
}

/* The name, from the work folder, of a path that is given from the tree. */
static const char *name_from_work_folder(const Program *program, const List *path) {
	const List work = parts_of_work_folder(program);
	int shared = 0;
	while (shared < work.count && shared < path->count &&
		equals(work.item[shared], path->item[shared]))
		shared++;
	List name = {0};
	for (int i = shared; i < FOLDER_DEPTH; i++)
		list_add(&name, "..");
	for (int i = shared; i < path->count; i++)
		list_add(&name, path->item[i]);
	if (name.count == 0)
		return ".";
	return list_joined(&name, "/");
}

/* The one way to write a name from the work folder. NULL if it is absolute, or leaves the tree. */
static const char *tidy_name(const Program *program, const char *name) {
	if (is_absolute(name))
		return NULL;
	const List steps = split_path(name);
	List path = parts_of_work_folder(program);
	for (int i = 0; i < steps.count; i++) {
		const bool goes_up = equals(steps.item[i], "..");
		if (goes_up && path.count == 0)
			return NULL;
		if (goes_up)
			path.count--;
		else if (!equals(steps.item[i], "."))
			list_add(&path, steps.item[i]);
	}
	return name_from_work_folder(program, &path);
}

static const char *way_to_tree(void) {
	const char *way = "..";
	for (int depth = 1; depth < FOLDER_DEPTH; depth++)
		way = join_path(way, "..");
	return way;
}

const char *way_to_scratch(void) { return join_path(way_to_tree(), "../.."); }

/* == Before a run ==
 * Each file that we supply is marked, so any other was written by the solution. */

static const char *tree_of(const JobFolder *folder) { return join_path(folder->place, "tree"); }

JobFolder make_job_folder(const Program *program, int number) {
	const char *place = scratch_path(kept("job-%d", number));
	JobFolder folder = {place, join_path(place, "input"), join_path(place, "output"),
		join_path(place, "errors"), NULL};
	if (program->language) {
		const List parts = parts_of_work_folder(program);
		folder.work = join_path(tree_of(&folder), list_joined(&parts, "/"));
	}
	make_folders(place);
	return folder;
}

void empty_job_folder(const JobFolder *folder) {
	if (folder->work)
		remove_tree(tree_of(folder));
}

void supply_file(const char *path, const Text *content) {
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
		supply_file(path, input);
	const bool needs_copy = file->supply == AS_IT_IS && !is_watched && !is_file(path);
	if (!needs_copy)
		return;
	if (copy_file(file->original, path, NO_LIMIT) == COPIED)
		mark_file(path);
}

/* Writes the file `settings`, and tells the starter where it is. */
static void brief_starter(const JobFolder *folder, const Program *program, const Way *way) {
	Text settings = {0};
	text_add(&settings, "%s%c%s%c%s%c%s", folder->work, '\0', way_to_tree(), '\0',
		folder_of(program->original), '\0', real_path("."));
	for (int i = 0; i < way->file_count; i++)
		if (way->files[i].supply != AS_IT_IS)
			text_add(&settings, "%c%s", '\0', way->files[i].name);
	supply_file(join_path(folder->place, "settings"), &settings);
	text_free(&settings);
	remove_path(join_path(folder->place, "seen"));
	remove_tree(join_path(folder->place, "outside"));
	set_variable("SOLVER_JOB", folder->place);
	set_variable("TMPDIR", folder->place); /* where another program can find what it writes */
}

void fill_job_folder(
	const JobFolder *folder, const Program *program, const Way *way, const Text *input) {
	if (!folder->work)
		return;
	remove_unmarked(tree_of(folder));
	make_folders(folder->work);
	const char *source = join_path(folder->work, program->name);
	if (!is_file(source))
		supply_file(source, &program->source);
	const bool is_watched = program->language->is_watched;
	for (int i = 0; i < way->file_count; i++)
		supply_data(join_path(folder->work, way->files[i].name), &way->files[i], is_watched, input);
	if (is_watched)
		brief_starter(folder, program, way);
}

/* == After a run == */

bool left_case_unread(const JobFolder *folder, const Way *way) {
	bool is_so = is_unread(folder->input);
	for (int i = 0; i < way->file_count && is_so; i++)
		if (way->files[i].supply == GETS_CASE)
			is_so = is_unread(join_path(folder->work, way->files[i].name));
	return is_so;
}

/* Adds the name of each file that is not marked, at or below a path from the tree. */
static void add_written(
	const Program *program, const char *tree, const char *path, int depth, List *names) {
	const char *full = join_path(tree, path);
	if (is_file(full) && !is_marked(full)) {
		const List parts = split_path(path);
		list_add(names, name_from_work_folder(program, &parts));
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
	if (folder->work)
		add_written(program, tree_of(folder), "", 0, &names);
	return names;
}

List list_seen(const JobFolder *folder, const char *kind) {
	const char *start = kept("%s ", kind);
	Text seen = {0};
	List names = {0};
	if (folder->work)
		try_loading(join_path(folder->place, "seen"), &seen);
	for (size_t at = 0; at < seen.length; at += strlen(seen.bytes + at) + 1)
		if (starts_with(seen.bytes + at, start))
			list_add(&names, kept("%s", seen.bytes + at + strlen(start)));
	text_free(&seen);
	return names;
}

/* == What each file is given at first == */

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

/* == Files that constants may name == */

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
