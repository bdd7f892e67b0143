/* export: writes a problem's stored cases, or a whole package, into a folder. */
#include "export.h"

#include "../finding/stored.h"
#include "../system/files.h"
#include "../system/speech.h"
#include "options.h"

#include <string.h>

void write_cases(const Task *task, const Cases *cases, const char *folder, const char *suffix) {
	static Text answer;
	make_folders(folder);
	for (const Case *item = cases->item; item < cases->item + cases->count; item++) {
		solve(task, item->text, &answer);
		save_string(kept("%s/%s.in", folder, item->name), item->text);
		save_string(kept("%s/%s%s", folder, item->name, suffix), text_of(&answer));
	}
}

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

/* Writes nothing if it would have to change a file. */
static void deliver(const char *staged, const char *folder) {
	static Text ours;
	static Text theirs;
	const List files = list_staged(staged);
	for (int i = 0; i < files.count; i++) {
		const char *path = join_path(folder, files.item[i]);
		load_file(join_path(staged, files.item[i]), &ours);
		const bool is_same = try_loading(path, &theirs) && theirs.length == ours.length &&
			equals(text_of(&ours), text_of(&theirs));
		if (kind_of_path(path) != MISSING && !is_same)
			die("%s is there already, and differs; move it, or choose another folder", path);
	}
	for (int i = 0; i < files.count; i++) {
		const char *path = join_path(folder, files.item[i]);
		if (!make_folders(folder_of(path)))
			die("cannot make %s", folder_of(path));
		load_file(join_path(staged, files.item[i]), &ours);
		save_file(path, text_of(&ours), ours.length);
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
	const Task task = task_from(options, problem_from(options));
	Cases cases = load_stored_cases(&task);
	sort_cases(&task, &cases);

	if (options->package)
		write_package(&task, &cases, scratch_path("staged"));
	else
		write_cases(&task, &cases, scratch_path("staged"), options->oj ? ".out" : ".ans");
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
