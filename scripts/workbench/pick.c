/* Picks the stored cases that `make ladders` writes. */
#include "../src/base/base.h"
#include "../src/cases/ladder-games.h"
#include "../src/cases/stored.h"
#include "../src/commands/options.h"
#include "../src/system/system.h"
#include "cover-cases.h"

enum { COVER_EFFORT_DIVISOR = 4 }; /* their effort is the ladder's, divided by this */

static bool is_picked(const char *name) {
	return starts_with(name, "rule-") || starts_with(name, "cover-");
}

static void save_picked(const Task *task, const Cases *cases, const char *tree) {
	Text result = {0};
	/* A script's file has its header, so that it can be piped into the solver as it is. */
	const bool lacks_header = task->game->is_script && !task->game->reads_header;
	const char *header = "";
	if (lacks_header)
		header = kept("%s\n", task->variant.header);
	for (const Case *item = cases->item; item < cases->item + cases->count; item++) {
		solve(task, item->text, &result);
		save_string(kept("%s/inputs/%s/%s.txt", tree, task->problem->id, item->name),
			kept("%s%s", header, item->text));
		save_string(
			kept("%s/expected/%s/%s.txt", tree, task->problem->id, item->name), text_of(&result));
	}
	text_free(&result);
}

/* Leaves a folder that exists, and has no picked case in it. */
static void remove_picked(const char *folder) {
	make_folders(folder);
	const List files = list_files(folder);
	for (int i = 0; i < files.count; i++)
		if (is_picked(files.item[i]))
			remove_path(join_path(folder, files.item[i]));
}

/* pick TREE: runs the searches with an effort of --count, and puts their games in the place of the
 * old ones, under TREE/inputs and TREE/expected. The answers are the plain model's. */
static int pick(const Options *options) {
	if (options->count == 0)
		die("pick needs --count");
	const char *tree = only_word(options);
	const Task task = task_from(options, problem_from(options));
	const Cases stored = load_stored_cases(&task);
	Cases known = {0};
	for (const Case *item = stored.item; item < stored.item + stored.count; item++)
		if (!is_picked(item->name))
			add_case(&known, item->name, item->text, NULL);
	const Cases games = pick_ladder_games(&task, &known, (int)options->count);
	for (const Case *item = games.item; item < games.item + games.count; item++)
		add_case(&known, item->name, item->text, item->rung);
	const Cases catchers = pick_catchers(&task, &known, (int)options->count / COVER_EFFORT_DIVISOR);

	remove_picked(kept("%s/inputs/%s", tree, task.problem->id));
	remove_picked(kept("%s/expected/%s", tree, task.problem->id));
	save_picked(&task, &games, tree);
	save_picked(&task, &catchers, tree);
	printf("%s: %d ladder games, %d other cases\n", task.problem->id, games.count, catchers.count);
	return 0;
}

const Command PICK = {.name = "pick", .run = pick, .options = "--problem --count"};
