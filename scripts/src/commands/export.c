/* export: writes a problem's stored cases, or a whole package, into a folder. */
#include "commands.h"

/* A package has a hidden file at its top. */
static List list_staged(const char *staged) {
	List files = list_files(staged);
	List top = {0};
	list_folder(staged, &top);
	for (int i = 0; i < top.count; i++)
		if (top.item[i][0] == '.')
			list_add(&files, top.item[i]);
	return files;
}

static bool holds_the_same(const char *path, const char *staged_path) {
	if (!is_file(path) || size_of_file(path) != size_of_file(staged_path))
		return false;
	Text ours = {0};
	Text theirs = {0};
	load_file(staged_path, &ours);
	const bool is_read = try_loading(path, &theirs);
	const bool is_same = is_read && equals(text_of(&ours), text_of(&theirs));
	text_free(&ours);
	text_free(&theirs);
	return is_same;
}

/* Adds each folder that it makes to `made`. */
static bool make_new_folders(const char *path, List *made) {
	if (is_folder(path))
		return true;
	const char *parent = folder_of(path);
	if (!equals(parent, path)) {
		if (!make_new_folders(parent, made))
			return false;
	}
	if (!make_folder(path))
		return errno == EEXIST && is_folder(path); /* as "new/." is, once "new" is made */
	list_add(made, path);
	return true;
}

static void undo_and_die(const List *made, const char *path) {
	const int cause = errno;
	for (int i = made->count - 1; i >= 0; i--)
		remove_path(made->item[i]);
	errno = cause;
	fail_to_write(path);
}

/* Writes every file or none, and changes nothing that is there. */
static void deliver(const char *staged, const char *folder) {
	const List files = list_staged(staged);
	List wanted = {0};
	for (int i = 0; i < files.count; i++) {
		const char *path = join_path(folder, files.item[i]);
		if (kind_of_path(path) == MISSING)
			list_add(&wanted, files.item[i]);
		else if (!holds_the_same(path, join_path(staged, files.item[i])))
			die("%s is there already, and differs; move it, or choose another folder", path);
	}
	List made = {0};
	for (int i = 0; i < wanted.count; i++) {
		const char *path = join_path(folder, wanted.item[i]);
		if (!make_new_folders(folder_of(path), &made))
			undo_and_die(&made, folder_of(path));
		list_add(&made, path);
		if (copy_file(join_path(staged, wanted.item[i]), path, NO_LIMIT) != COPIED)
			undo_and_die(&made, path);
	}
}

static void check_package_name(const char *folder) {
	const char *name = base_of(real_path(folder));
	if (strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789") != strlen(name))
		complain(
			"warning: a judge takes the problem's short name from the folder's, which should have "
			"only a-z and 0-9, not '%s'",
			name);
	speak_to(stdout);
}

static int export_cases(const Options *options) {
	if (options->oj && options->package)
		die("give --oj or --package, not both");
	if (options->words.count > 1)
		die("give one folder");
	if (options->words.count == 0 || !*options->words.item[0])
		die("name the folder to write to; see --help");
	const char *folder = options->words.item[0];
	const Task task = task_from(options, NULL);
	Cases cases = load_stored_cases(&task);
	sort_cases(&task, &cases);

	const char *suffix = options->oj ? ".out" : ".ans";
	if (options->package)
		write_package(&task, &cases, scratch_path("staged"));
	else
		write_cases(&task, &cases, scratch_path("staged"), suffix);
	deliver(scratch_path("staged"), folder);
	print_sentence(
		said("wrote %d cases of %s to %s", cases.count, task.problem->id, made_safe(folder)));
	if (options->package) {
		print_sentence(
			said("the statement is in problem_statement/ and problem.html; for DOMjudge, zip what "
				 "the folder holds"));
		check_package_name(folder);
	}
	return 0;
}

const Command EXPORT = {
	.name = "export",
	.run = export_cases,
	.options = "--problem --oj --package --sides --holds --rules",
	.usage = {"[OPTION...] FOLDER"},
	.summary = MESSAGE("write the stored cases, or a package for a judge, into a folder"),
	.about = {MESSAGE("Writes a problem's stored cases into FOLDER as NAME.in and NAME.ans, which "
					  "CP Editor reads. It writes nothing if it would have to change a file there. "
					  "The default problem is 17837.")},
	.statuses = MESSAGE("Exit status: 0 done, 2 a usage or file error."),
};
