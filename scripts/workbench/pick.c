/* Picks the stored cases that `make ladders` writes. */
#include "../src/commands/commands.h"

/* == Set cover ==
 * Each case is the one, of many, that catches most of the mistakes that are left. */

enum { RARE_FACTOR = 20 }; /* a search that finds nothing is this many times as long */
enum { VARY_PERCENT = 50 }; /* of the cases are made from the best so far */

/* How many of the mistakes a case catches. */
static int count_caught(const Task *task, const char *text, const Mistakes *left) {
	const Signature right = foresee(task, text, &(Watch){.patience = NO_HURRY});
	if (right == ANYTHING)
		return 0;
	int caught = 0;
	for (int i = 0; i < left->count; i++)
		if (exposes(task, text, right, left->item[i], NO_HURRY))
			caught++;
	return caught;
}

/* Takes the mistakes that a case catches off the list. */
static void drop_caught(const Task *task, const char *text, Mistakes *left) {
	const Signature right = foresee(task, text, &(Watch){.patience = NO_HURRY});
	if (right == ANYTHING)
		return;
	for (int i = left->count - 1; i >= 0; i--) {
		if (exposes(task, text, right, left->item[i], NO_HURRY)) {
			left->count--;
			left->item[i] = left->item[left->count];
		}
	}
}

static long most_work(int effort, int caught) {
	if (caught == 0)
		return (long)RARE_FACTOR * effort;
	return effort;
}

/* Climbs from random cases. Returns how many mistakes the best catches. */
static int find_catcher(
	const Task *task, Random *random, const Mistakes *left, int effort, Text *best) {
	Text text = {0};
	int most = 0;
	for (long work = 0; work < most_work(effort, most); work += left->count) {
		text_clear(&text);
		bool varies_best = false;
		if (most > 0)
			varies_best = random_chance(random, VARY_PERCENT);
		if (varies_best)
			task->game->vary(&task->variant, random, text_of(best), &text);
		else
			task->game->generate(&task->variant, random, top_level(task->game), &text);
		const int caught = count_caught(task, text_of(&text), left);
		const bool is_smaller = caught > 0 && caught == most &&
			size_of_case(task, text_of(&text)) < size_of_case(task, text_of(best));
		if (caught > most || is_smaller) {
			most = caught;
			text_copy(best, &text);
		}
	}
	text_free(&text);
	return most;
}

/* Few cases that catch the mistakes which the known ones miss. */
static Cases pick_catchers(const Task *task, const Cases *known, int effort) {
	Text best = {0};
	Mistakes left = list_mistakes(task);
	Random random = {1};
	Cases catchers = {0};
	for (int i = 0; i < known->count; i++)
		drop_caught(task, known->item[i].text, &left);
	while (left.count > 0) {
		const int caught = find_catcher(task, &random, &left, effort, &best);
		if (caught == 0)
			break;
		drop_caught(task, text_of(&best), &left);
		add_case(&catchers, kept("cover-%02d", catchers.count + 1), text_of(&best), NULL);
	}
	text_free(&best);
	return catchers;
}

/* == The command == */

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
	const Task task = task_from(options, options->problem);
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
