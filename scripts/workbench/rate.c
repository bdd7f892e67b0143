/* rate: measures a problem's stored cases against mistakes that are made up from its model.
 *
 * The mistakes are the listed ones, the edits of a table, and each slip of each rung in each
 * place. One counts only if it changes some answer, among the stored cases or --count random ones.
 * It prints how many count, how many of those a stored case catches, the named mistakes that no
 * game of the ladder shows, and the rungs with no game. */
#include "../src/commands/commands.h"

typedef struct {
	const char *text;
	Signature right;
	Record record;
} Played;

typedef struct {
	const Task *task;
	int stored, count; /* the stored cases come first */
	Played *played;
	int shown, caught; /* mistakes that change some answer, and some stored case's answer */
} Rating;

static void add_played(Rating *rating, const char *text) {
	Played *played = &rating->played[rating->count];
	rating->count++;
	played->text = kept("%s", text);
	played->right =
		foresee(rating->task, text, &(Watch){.record = &played->record, .patience = NO_HURRY});
}

/* `situation` is NONE for a mistake that may show in any case. */
static void rate_mistake(Rating *rating, const Mistake *mistake, int situation) {
	for (int i = 0; i < rating->count; i++) {
		const Played *played = &rating->played[i];
		if (situation != NONE && !(played->record.places[situation] & mistake->places))
			continue;
		if (exposes(rating->task, played->text, played->right, mistake, NO_HURRY)) {
			rating->shown++;
			if (i < rating->stored)
				rating->caught++;
			return;
		}
	}
}

/* Rates the rung's own slip in each place, and then each of the ladder's slips in all places. */
static void rate_rung(Rating *rating, const Rung *rung) {
	Mistake mistake = {.slips = rung->slip, .where = BIT(rung->situation)};
	for (int place = 0; place < MOST_PLACES; place++) {
		mistake.places = BIT(place);
		rate_mistake(rating, &mistake, rung->situation);
	}
	mistake.places = ~(Places)0;
	for (const Slips *slips = rating->task->game->ladder->other_slips; *slips; slips++) {
		mistake.slips = *slips;
		rate_mistake(rating, &mistake, rung->situation);
	}
}

static bool has_game_for(const Cases *cases, const Rung *rung) {
	for (int i = 0; i < cases->count; i++)
		if (cases->item[i].rung == rung)
			return true;
	return false;
}

/* Rates every rung that should have games. Returns the names of those that have none. */
static List rate_ladder(Rating *rating, const Cases *stored) {
	const Task *task = rating->task;
	List bare = {0};
	if (!has_ladder(task->game))
		return bare;
	for (const Rung *rung = task->game->ladder->rungs; rung->part; rung++) {
		if (!has_games(task, rung))
			continue;
		rate_rung(rating, rung);
		if (!has_game_for(stored, rung))
			list_add(&bare, name_rung(task, rung));
	}
	return bare;
}

static bool is_shown_by_ladder(const Rating *rating, const Cases *stored, const Mistake *mistake) {
	for (int i = 0; i < stored->count; i++) {
		const Played *played = &rating->played[i];
		if (stored->item[i].rung &&
			exposes(rating->task, played->text, played->right, mistake, NO_HURRY))
			return true;
	}
	return false;
}

/* The names of the named mistakes that no game of the ladder shows. */
static List list_unplaced(const Rating *rating, const Cases *stored, const Mistakes *listed) {
	List names = {0};
	if (!has_ladder(rating->task->game))
		return names;
	for (int i = 0; i < listed->named; i++)
		if (!is_shown_by_ladder(rating, stored, listed->item[i]))
			list_add(&names, listed->item[i]->name);
	return names;
}

/* Takes ANY_SIZE and each of the game's levels in turn. */
static void add_random_cases(Rating *rating, uint64_t seed, int count) {
	const Task *task = rating->task;
	Random random = {seed};
	Text text = {0};
	for (int i = 0; i < count; i++) {
		const int level = ANY_SIZE + i % (task->game->levels + 1);
		text_clear(&text);
		task->game->generate(&task->variant, &random, level, &text);
		add_played(rating, text_of(&text));
	}
	text_free(&text);
}

static int rate(const Options *options) {
	const Task task = task_from(options, options->problem);
	const Cases stored = load_stored_cases(&task);
	const int random_cases = (int)options->count;
	Rating rating = {.task = &task, .stored = stored.count};
	rating.played = allocate(stored.count + random_cases, sizeof(Played));
	for (int i = 0; i < stored.count; i++)
		add_played(&rating, stored.item[i].text);
	add_random_cases(&rating, options->seed, random_cases);

	const Mistakes listed = list_mistakes(&task);
	for (int i = 0; i < listed.count; i++)
		rate_mistake(&rating, listed.item[i], NONE);
	const List bare = rate_ladder(&rating, &stored);
	const List unplaced = list_unplaced(&rating, &stored, &listed);
	printf("cases=%d mistakes=%d caught=%d unplaced=%s bare=%s\n", stored.count, rating.shown,
		rating.caught, list_joined(&unplaced, ","), list_joined(&bare, ","));
	return 0;
}

const Command RATE = {
	.name = "rate", .run = rate, .options = "--problem --seed --count --sides --holds --rules"};
