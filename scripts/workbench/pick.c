/* Picks the stored cases that `make ladders` writes. */
#include "workbench.h"

/* == Set cover ==
 * A search finds a case that catches some of the mistakes that are left, and changes it so that it
 * catches more. */

enum { CLIMB_DIVISOR = 30 }; /* of the effort, for one case */

static int count_caught(const Task *task, const char *text, const MadeUps *left) {
	const Played played = play_rightly(task, text);
	int caught = 0;
	for (int i = 0; i < left->count; i++)
		caught += shows(task, &played, &left->item[i]);
	return caught;
}

/* Takes the mistakes that a case catches off the list. */
static void drop_caught(const Task *task, const char *text, MadeUps *left) {
	const Played played = play_rightly(task, text);
	for (int i = left->count - 1; i >= 0; i--) {
		if (shows(task, &played, &left->item[i])) {
			left->count--;
			left->item[i] = left->item[left->count];
		}
	}
}

static void climb(const Task *task, Random *random, const MadeUps *left, int effort, Text *best) {
	Text text = {0};
	int most = count_caught(task, text_of(best), left);
	for (int i = 0; i < effort / CLIMB_DIVISOR; i++) {
		text_clear(&text);
		task->game->vary(&task->variant, random, text_of(best), &text);
		const int caught = count_caught(task, text_of(&text), left);
		const bool is_as_good = caught == most &&
			size_of_case(task, text_of(&text)) <= size_of_case(task, text_of(best));
		if (caught > most || is_as_good) {
			most = caught;
			text_copy(best, &text);
		}
	}
	text_free(&text);
}

/* Replaces the text with a random case, or with one that is much like one of these. */
static void make_any_case(const Task *task, Random *random, const Cases *like, Text *text) {
	enum { LIKE_PERCENT = 50 };
	text_clear(text);
	if (random_chance(random, LIKE_PERCENT)) {
		const Case *other = &like->item[random_between(random, 0, like->count - 1)];
		task->game->vary(&task->variant, random, other->text, text);
	} else {
		const int level = random_between(random, ANY_SIZE, top_level(task->game));
		task->game->generate(&task->variant, random, level, text);
	}
}

/* Adds few cases that catch the mistakes which the known ones miss on one board. */
static void pick_catchers(const Task *task, const Cases *all_known, int effort, Cases *catchers) {
	const Cases known = cases_that_suit(task, all_known);
	MadeUps left = make_up_mistakes(task);
	for (int i = 0; i < known.count; i++)
		drop_caught(task, known.item[i].text, &left);
	Text text = {0};
	Random random = {0};
	for (int i = 0; i < effort && left.count > 0; i++) {
		make_any_case(task, &random, &known, &text);
		if (count_caught(task, text_of(&text), &left) == 0)
			continue;
		climb(task, &random, &left, effort, &text);
		drop_caught(task, text_of(&text), &left);
		add_case(catchers, kept("cover-%02d", catchers->count + 1), text_of(&text), NULL);
	}
	text_free(&text);
}

/* == The command == */

enum { COVER_EFFORT_DIVISOR = 60 }; /* their effort is the ladder's, divided by this */

static bool is_picked(const char *name) {
	return names_a_ladder_game(name) || starts_with(name, "cover-");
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
	const Task task = task_from(options, NULL);
	const Cases stored = load_stored_cases(&task);
	Cases known = {0};
	for (const Case *item = stored.item; item < stored.item + stored.count; item++)
		if (!is_picked(item->name))
			add_case(&known, item->name, item->text, NULL);
	const Cases games = pick_ladder_games(&task, &known, (int)options->count);
	for (const Case *item = games.item; item < games.item + games.count; item++)
		add_case(&known, item->name, item->text, item->rung);
	const Tasks boards = split_by_board(&task);
	Cases catchers = {0};
	for (int i = 0; i < boards.count; i++)
		pick_catchers(
			&boards.item[i], &known, (int)options->count / COVER_EFFORT_DIVISOR, &catchers);

	remove_picked(kept("%s/inputs/%s", tree, task.problem->id));
	remove_picked(kept("%s/expected/%s", tree, task.problem->id));
	save_picked(&task, &games, tree);
	save_picked(&task, &catchers, tree);
	printf("%s: %d ladder games, %d other cases\n", task.problem->id, games.count, catchers.count);
	return 0;
}

const Command PICK = {.name = "pick", .run = pick, .options = "--problem --count"};
