/* Measures a problem's stored cases against the mistakes of made-up.c. A mistake counts only if it
 * changes some answer, among the stored cases or --count random ones.
 *
 * rate prints how many count, and how many of those a stored case catches. Of those that belong to
 * a rung, it prints how many count, and how many the ladder puts at the right rule.
 *
 * gaps prints the named mistakes that no game of the ladder shows, and the rungs with no game. */
#include "workbench.h"

typedef struct {
	int shown, caught, of_rungs, placed;
} Rating;

typedef struct {
	const Task *task;
	Cases stored;
	int count; /* the stored cases come first */
	Played *played;
} Sample;

static Sample make_sample(const Task *task, const Cases *stored, const Options *options) {
	Sample sample = {.task = task, .stored = cases_that_suit(task, stored)};
	sample.count = sample.stored.count + (int)options->count;
	sample.played = allocate(sample.count, sizeof(Played));
	Random random = {options->seed};
	Text text = {0};
	for (int i = 0; i < sample.count; i++) {
		text_clear(&text);
		if (i < sample.stored.count)
			text_set(&text, sample.stored.item[i].text);
		else
			task->game->generate(
				&task->variant, &random, ANY_SIZE + i % (task->game->levels + 1), &text);
		sample.played[i] = play_rightly(task, kept("%s", text_of(&text)));
	}
	text_free(&text);
	return sample;
}

/* The game of the ladder's first rule that shows a mistake, or NONE. */
static int find_first_game(const Sample *sample, const MadeUp *made_up) {
	const Case *stored = sample->stored.item;
	int first = NONE;
	for (int i = 0; i < sample->stored.count; i++) {
		const bool is_earlier =
			stored[i].rung && (first == NONE || stored[i].rung->rule < stored[first].rung->rule);
		if (is_earlier && shows(sample->task, &sample->played[i], made_up))
			first = i;
	}
	return first;
}

/* The first case that shows a mistake, or NONE. */
static int find_first_case(const Sample *sample, const MadeUp *made_up) {
	for (int i = 0; i < sample->count; i++)
		if (shows(sample->task, &sample->played[i], made_up))
			return i;
	return NONE;
}

/* == rate == */

/* The right rule is its rung's, or another that is needed by a move whose slip spoils the game. */
static bool is_placed_rightly(const Sample *sample, const MadeUp *made_up) {
	enum { MOST_MOVES = 100 };
	const int first = find_first_game(sample, made_up);
	if (first == NONE)
		return false;
	const Played *game = &sample->played[first];
	const RuleSet blamed = RULE(sample->stored.item[first].rung->rule);
	RuleSet right = RULE(made_up->rung->rule);
	for (int move = 1; move <= MOST_MOVES && !(right & blamed); move++) {
		Watch watch = {1, {&made_up->mistake}, .patience = NO_HURRY, .only_move = move};
		if (foresee(sample->task, game->text, &watch) != game->right)
			right |= rules_needed(sample->task, watch.of_that_move);
	}
	return (right & blamed) != 0;
}

static void rate_mistake(const Sample *sample, const MadeUp *made_up, Rating *rating) {
	const int first = find_first_case(sample, made_up);
	if (first == NONE)
		return;
	rating->shown++;
	rating->caught += first < sample->stored.count;
	if (made_up->rung) {
		rating->of_rungs++;
		rating->placed += is_placed_rightly(sample, made_up);
	}
}

static int rate(const Options *options) {
	const Task task = task_from(options, NULL);
	const Cases stored = load_stored_cases(&task);
	const MadeUps made_up = make_up_mistakes(&task);
	const Tasks boards = split_by_board(&task);
	Rating rating = {0};
	for (const Task *board = boards.item; board < boards.item + boards.count; board++) {
		const Sample sample = make_sample(board, &stored, options);
		for (int i = 0; i < made_up.count; i++)
			rate_mistake(&sample, &made_up.item[i], &rating);
	}
	printf("cases=%d mistakes=%d caught=%d of_rungs=%d placed=%d\n", stored.count, rating.shown,
		rating.caught, rating.of_rungs, rating.placed);
	return 0;
}

const Command RATE = {
	.name = "rate", .run = rate, .options = "--problem --seed --count --sides --holds --rules"};

/* == gaps == */

static bool is_unplaced(const Sample *sample, const MadeUp *made_up) {
	if (made_up->rung || !made_up->mistake.name || !has_ladder(sample->task->game))
		return false;
	return find_first_game(sample, made_up) == NONE && find_first_case(sample, made_up) != NONE;
}

/* Adds the rungs whose situation is in no game of their rule. */
static void add_bare_rungs(const Sample *sample, List *bare) {
	const Ladder *ladder = sample->task->game->ladder;
	for (const Rung *rung = ladder ? ladder->rungs : NULL; rung && rung->part; rung++) {
		bool is_bare = has_games(sample->task, rung);
		for (int i = 0; i < sample->stored.count; i++) {
			const Rung *own = sample->stored.item[i].rung;
			if (own && own->rule == rung->rule && sample->played[i].record.places[rung->situation])
				is_bare = false;
		}
		if (is_bare)
			list_add(bare, name_rung(sample->task, rung));
	}
}

static int gaps(const Options *options) {
	const Task task = task_from(options, NULL);
	const Cases stored = load_stored_cases(&task);
	const MadeUps made_up = make_up_mistakes(&task);
	const Tasks boards = split_by_board(&task);
	List unplaced = {0};
	List bare = {0};
	for (const Task *board = boards.item; board < boards.item + boards.count; board++) {
		const Sample sample = make_sample(board, &stored, options);
		for (int i = 0; i < made_up.count; i++)
			if (is_unplaced(&sample, &made_up.item[i]))
				list_add(&unplaced, made_up.item[i].mistake.name);
		add_bare_rungs(&sample, &bare);
	}
	printf("unplaced=%s bare=%s\n", list_joined(&unplaced, ","), list_joined(&bare, ","));
	return 0;
}

const Command GAPS = {
	.name = "gaps", .run = gaps, .options = "--problem --seed --count --sides --holds --rules"};
