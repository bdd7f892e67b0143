/* The search for ladder games changes good games at random, and keeps the best for each target.
 * A rung's targets are its own slip in each place of its situation, and each of the ladder's
 * slips. At the end, few games are made of those, which reach every target between them. */
#include "games.h"

enum { PERSISTENCE = 8 }; /* while a rung has no game, it searches this many times as long */
enum { MOST_LADDER_SLIPS = 32, TARGETS = MOST_PLACES + MOST_LADDER_SLIPS };
enum { MOVES_FOR_A_TARGET = 12 }; /* a game that reaches one more may have this many more moves */
enum { SPARE_MOVES = 14 };
enum { CLIMB_DIVISOR = 10 }; /* the effort that goes into one chosen game is a part of the whole */
enum { ARCHIVE_SIZE = 2048 };
enum { KIND_FACTOR = 31 }; /* hashes the rungs that a game has to its index in the archive */
enum { TARGET_STRIDE = 37 }; /* shares no factor with TARGETS, so its steps visit every target */
enum { FIRST_ROUND_DRAWS = 3 }; /* of a rung, for each game that is tried */
enum { SLIP_WEIGHT = 2 }; /* a slip counts as so many places, since it is another kind of mistake */

/* A roll from 1 to HIGHEST_ROLL says where a new game comes from. Each of these is the highest roll
 * for its source, and the first source that applies and has a game is taken. */
enum {
	ROLL_FOR_KNOWN_CASE = 5,
	ROLL_FOR_DRAFT = 15,
	ROLL_FOR_DRAFT_OF_SCALE = 50, /* only for a rule of scale */
	ROLL_FOR_OWN_RUNG = 65,
	ROLL_FOR_RUNG_SO_FAR = 85, /* its own, or any below it */
	HIGHEST_ROLL = 100 /* the archive */
};

/* A game, and what the search knows of it. */
typedef struct {
	const char *text;
	Signature right;
	RuleSet rules;
	int rule; /* the last that it needs, if tolerated situations do not count */
	int moves;
	long size;
	/* The targets that it reaches: */
	Places places; /* where the rung's own slip changes its answer */
	uint64_t slips; /* a bit for each of the ladder's slips that changes its answer */
} Entry;

/* The best games so far for one rung. Each is NULL until there is one. */
typedef struct {
	Entry *simplest, *best[TARGETS];
} Shortlist;

typedef struct {
	const Task *task;
	const Ladder *ladder;
	const Cases *known;
	Random random;
	int rungs, effort;
	bool polishes; /* the games that it chooses */
	Shortlist shortlist[MOST_RUNGS];
	Text archive[ARCHIVE_SIZE]; /* games with different situations, as stepping stones */
	Text candidate; /* the game that is being tried */
} Picking;

static bool is_scale(const Picking *picking, int rule) {
	return picking->ladder->rules[rule].is_scale;
}

static bool reaches(const Entry *entry, int target) {
	if (target < MOST_PLACES)
		return (entry->places & BIT(target)) != 0;
	return (entry->slips & BIT(target - MOST_PLACES)) != 0;
}

static int count_targets(const Entry *entry) {
	return count_bits(entry->places) + count_bits(entry->slips);
}

/* Above 0 if the first needs fewer other rules, and so can be tried on more solutions. */
static long compare_rules(const Entry *a, const Entry *b) {
	if (last_rule(a->rules) != last_rule(b->rules))
		return last_rule(b->rules) - last_rule(a->rules);
	if (count_bits(a->rules) != count_bits(b->rules))
		return count_bits(b->rules) - count_bits(a->rules);
	return (long)b->rules - (long)a->rules;
}

/* True if `a` is the better game, or `b` is NULL. `worth` is that of a target, in moves. */
static bool beats(const Entry *a, const Entry *b, int worth) {
	if (!b)
		return true;
	const long by_rules = compare_rules(a, b);
	if (by_rules != 0)
		return by_rules > 0;
	const int more_targets = count_targets(a) - count_targets(b);
	const int more_moves = a->moves - b->moves;
	const int gain = worth * more_targets - more_moves;
	if (gain != 0)
		return gain > 0;
	return a->size < b->size;
}

/* Plays a game, and fills in all but its targets. False if it is illegal or too long. */
static bool read_entry(
	const Picking *picking, const char *text, int patience, Entry *entry, Record *record) {
	memset(record, 0, sizeof *record);
	Watch watch = {.record = record, .patience = patience};
	*entry = (Entry){.text = text, .right = foresee(picking->task, text, &watch)};
	entry->rules = rules_needed(picking->task, watch.situations);
	entry->rule =
		last_rule(rules_needed(picking->task, watch.situations & ~picking->ladder->tolerated));
	entry->moves = watch.moves;
	if (entry->right == ANYTHING || entry->right == signature_of_hang())
		return false;
	entry->size = size_of_case(picking->task, text);
	return entry->moves <= picking->ladder->most_moves ||
		is_scale(picking, last_rule(entry->rules));
}

/* Fills in the targets of a rung that a game reaches, less those that have been reached. */
static void find_targets(const Picking *picking, const Rung *rung, const Record *record,
	const Entry *reached, Entry *entry) {
	const int patience = patience_for_rule(picking->ladder, rung->rule);
	Mistake mistake = {.slips = rung->slip, .where = BIT(rung->situation)};
	if (rung->slip & picking->ladder->early_slips)
		mistake.where = 0;
	entry->places = 0;
	entry->slips = 0;
	for (int place = 0; place < MOST_PLACES; place++) {
		mistake.places = BIT(place) & record->places[rung->situation] & ~reached->places;
		if (mistake.places && exposes(picking->task, entry->text, entry->right, &mistake, patience))
			entry->places |= BIT(place);
	}
	if (!record->places[rung->situation] || entry->moves > picking->ladder->most_moves)
		return;
	mistake.where = BIT(rung->situation);
	mistake.places = 0;
	for (int i = 0; picking->ladder->other_slips[i]; i++) {
		mistake.slips = picking->ladder->other_slips[i];
		if (!(reached->slips & BIT(i)) &&
			exposes(picking->task, entry->text, entry->right, &mistake, patience))
			entry->slips |= BIT(i);
	}
}

/* A lasting copy. It is made only once, and `copy` remembers it. */
static Entry *copy_of(const Entry *entry, Entry **copy) {
	if (!*copy) {
		*copy = allocate(1, sizeof *entry);
		**copy = *entry;
		(*copy)->text = kept("%s", entry->text);
	}
	return *copy;
}

/* Puts a game in each slot of the shortlist where it is the best so far. */
static void enter(Shortlist *shortlist, const Entry *entry) {
	Entry *copy = NULL;
	if (entry->places && beats(entry, shortlist->simplest, 0))
		shortlist->simplest = copy_of(entry, &copy);
	for (int target = 0; target < TARGETS; target++)
		if (reaches(entry, target) && beats(entry, shortlist->best[target], MOVES_FOR_A_TARGET))
			shortlist->best[target] = copy_of(entry, &copy);
}

/* True for a known case that is no ladder game. */
static bool is_taken(const Picking *picking, const char *text) {
	for (int i = 0; i < picking->known->count; i++) {
		const Case *known = &picking->known->item[i];
		if (!names_a_ladder_game(known->name) && equals(known->text, text))
			return true;
	}
	return false;
}

/* Offers a game to the shortlist of each rung that it suits, and to the archive. */
static void consider(Picking *picking, const char *text, int patience) {
	Entry entry;
	Record record;
	if (!read_entry(picking, text, patience, &entry, &record))
		return;
	uint64_t kind = 0;
	for (int i = 0; i < picking->rungs; i++) {
		const Rung *rung = &picking->ladder->rungs[i];
		if (!record.places[rung->situation])
			continue;
		kind = KIND_FACTOR * kind + (uint64_t)i;
		/* Every game needs the first rule, so nothing could clear it if its games needed another.
		 */
		const bool suits =
			rung->rule == last_rule(entry.rules) || (rung->rule == entry.rule && entry.rule > 0);
		if (!suits || !has_games(picking->task, rung))
			continue;
		find_targets(picking, rung, &record, &(Entry){0}, &entry);
		if (count_targets(&entry) > 0 && !is_taken(picking, text))
			enter(&picking->shortlist[i], &entry);
	}
	if (!is_scale(picking, last_rule(entry.rules)))
		text_set(&picking->archive[kind % ARCHIVE_SIZE], text);
}

/* Some game of a shortlist, looking from `start` on. NULL if it has none. */
static const char *any_of_shortlist(const Shortlist *shortlist, int start) {
	for (int i = 0; i < TARGETS; i++) {
		const Entry *entry = shortlist->best[(start + TARGET_STRIDE * i) % TARGETS];
		if (entry)
			return entry->text;
	}
	return NULL;
}

/* The same for the archive. */
static const char *any_of_archive(const Picking *picking, int start) {
	for (int i = 0; i < ARCHIVE_SIZE; i++) {
		const Text *game = &picking->archive[(start + i) % ARCHIVE_SIZE];
		if (game->length > 0)
			return text_of(game);
	}
	return NULL;
}

/* The game to vary for a rung. NULL calls for a draft. */
static const char *choose_parent(Picking *picking, int rung) {
	Random *random = &picking->random;
	const Cases *known = picking->known;
	const int roll = random_between(random, 1, HIGHEST_ROLL);
	if (roll <= ROLL_FOR_KNOWN_CASE && known->count > 0) {
		const int index = random_between(random, 0, known->count - 1);
		return known->item[index].text;
	}
	if (roll <= ROLL_FOR_DRAFT)
		return NULL;
	if (roll <= ROLL_FOR_DRAFT_OF_SCALE && is_scale(picking, picking->ladder->rungs[rung].rule))
		return NULL;

	int parent_rung = rung;
	if (roll > ROLL_FOR_OWN_RUNG)
		parent_rung = random_between(random, 0, rung);
	const int start = random_between(random, 0, ARCHIVE_SIZE - 1);
	if (roll <= ROLL_FOR_RUNG_SO_FAR) {
		const char *parent = any_of_shortlist(&picking->shortlist[parent_rung], start);
		if (parent)
			return parent;
	}
	return any_of_archive(picking, start);
}

/* A random one of the rungs that should have games. */
static int draw_rung(Picking *picking) {
	for (;;) {
		const int index = random_between(&picking->random, 0, picking->rungs - 1);
		if (has_games(picking->task, &picking->ladder->rungs[index]))
			return index;
	}
}

/* Makes one game and considers it. Its rung is drawn up to so many times, in the hope of one that
 * has no game yet. */
static void try_one(Picking *picking, int draws) {
	const Task *task = picking->task;
	int index = draw_rung(picking);
	for (int drawn = 1; drawn < draws && picking->shortlist[index].simplest; drawn++)
		index = draw_rung(picking);
	const Rung *rung = &picking->ladder->rungs[index];
	const char *parent = choose_parent(picking, index);
	Text *text = &picking->candidate;
	text_clear(text);
	if (parent)
		task->game->vary(&task->variant, &picking->random, parent, text);
	else
		picking->ladder->draft(&task->variant, &picking->random, rung, text);
	consider(picking, text_of(text), patience_for_rule(picking->ladder, rung->rule));
}

/* == Choosing the games == */

/* One game in the making. Only the targets that no game has reached yet count. */
typedef struct {
	Picking *picking;
	const Rung *rung;
	Entry reached, best;
	RuleSet allowed; /* that it may need */
} Choosing;

static int gain_of(const Choosing *choosing, const Entry *entry) {
	return count_bits(entry->places & ~choosing->reached.places) +
		SLIP_WEIGHT * count_bits(entry->slips & ~choosing->reached.slips);
}

/* False unless it is a game that may stand for the best. */
static bool read_rival(const Choosing *choosing, const char *text, Entry *rival) {
	const Picking *picking = choosing->picking;
	Record record;
	const int patience = patience_for_rule(picking->ladder, choosing->rung->rule);
	if (!read_entry(picking, text, patience, rival, &record))
		return false;
	const Entry *best = &choosing->best;
	if ((rival->rules & ~choosing->allowed) != 0 || rival->rule > best->rule ||
		is_taken(picking, text))
		return false;
	find_targets(picking, choosing->rung, &record, &choosing->reached, rival);
	return true;
}

/* Changes the best at random, so that it reaches more. On the way it may grow by a few moves. */
static void climb(Choosing *choosing) {
	Picking *picking = choosing->picking;
	const Task *task = picking->task;
	int most_moves = choosing->best.moves + SPARE_MOVES;
	for (int i = 0; i < picking->effort / CLIMB_DIVISOR; i++) {
		Entry rival;
		text_clear(&picking->candidate);
		task->game->vary(
			&task->variant, &picking->random, choosing->best.text, &picking->candidate);
		if (!read_rival(choosing, text_of(&picking->candidate), &rival))
			continue;
		const int lead = gain_of(choosing, &rival) - gain_of(choosing, &choosing->best);
		if (lead < 0 || (lead == 0 && rival.moves > most_moves))
			continue;
		choosing->best = rival;
		choosing->best.text = kept("%s", rival.text);
		if (lead > 0)
			most_moves = rival.moves + SPARE_MOVES;
	}
}

static const char *choose_simpler(void *context, const char *text) {
	Choosing *choosing = context;
	Entry rival;
	if (!text || !read_rival(choosing, text, &rival) || rival.size >= choosing->best.size ||
		gain_of(choosing, &rival) < gain_of(choosing, &choosing->best))
		return NULL;
	choosing->best = rival;
	choosing->best.text = kept("%s", text);
	return choosing->best.text;
}

/* The game that reaches most of what is left, or NULL. With `is_first`, only among those that need
 * no more rules than the simplest. */
static const Entry *most_useful(
	const Choosing *choosing, const Shortlist *shortlist, bool is_first) {
	const Entry *best = NULL;
	for (int target = 0; target < TARGETS; target++) {
		const Entry *entry = shortlist->best[target];
		if (!entry || (is_first && compare_rules(shortlist->simplest, entry) > 0))
			continue;
		const int lead = gain_of(choosing, entry) - (best ? gain_of(choosing, best) : 0);
		if (lead > 0 || (best && lead == 0 && beats(entry, best, 0)))
			best = entry;
	}
	return best;
}

/* Counts what a game that is there already does for this rung. */
static void take_credit(Choosing *choosing, const char *text) {
	Entry game;
	Record record;
	read_entry(choosing->picking, text, NO_HURRY, &game, &record);
	find_targets(choosing->picking, choosing->rung, &record, &choosing->reached, &game);
	choosing->reached.places |= game.places;
	choosing->reached.slips |= game.slips;
}

static void add_game(const Picking *picking, const Rung *rung, const char *text, Cases *games) {
	int number = 1;
	for (int i = 0; i < games->count; i++)
		number += games->item[i].rung == rung;
	add_case(games, kept("%s%d", name_games_of(picking->task, rung), number), text, rung);
}

/* Adds the games that one rung still needs. Those of this board start at `first`. A rung's
 * first game needs few other rules, and that of the first rung is the simplest of all. */
static void choose_games(Picking *picking, int index, Cases *games, int first) {
	const Rung *rung = &picking->ladder->rungs[index];
	const Shortlist *shortlist = &picking->shortlist[index];
	Choosing choosing = {picking, rung, .reached = {0}};
	if (!shortlist->simplest)
		return;
	for (int i = first; i < games->count; i++)
		if (games->item[i].rung->rule == rung->rule)
			take_credit(&choosing, games->item[i].text);
	if (index == 0) {
		add_game(picking, rung, shortlist->simplest->text, games);
		take_credit(&choosing, shortlist->simplest->text);
	}
	const Entry *purest = most_useful(&choosing, shortlist, true);
	const Entry *next = purest ? purest : most_useful(&choosing, shortlist, false);
	for (; next; purest = NULL, next = most_useful(&choosing, shortlist, false)) {
		choosing.best = *next;
		choosing.allowed = next->rules | (purest ? 0 : RULE(rung->rule) - 1);
		if (picking->polishes && next->moves <= picking->ladder->most_moves)
			climb(&choosing);
		if (picking->polishes)
			cut_down(picking->task->game, choosing.best.text, choose_simpler, &choosing);
		add_game(picking, rung, choosing.best.text, games);
		take_credit(&choosing, choosing.best.text);
	}
}

/* == The whole search == */

/* True if a rung that should have games has none yet. */
static bool has_bare_rung(const Picking *picking) {
	for (int index = 0; index < picking->rungs; index++)
		if (!picking->shortlist[index].simplest &&
			has_games(picking->task, &picking->ladder->rungs[index]))
			return true;
	return false;
}

static void pick_for_board(const Task *task, const Cases *all_known, int effort, Cases *games) {
	const Cases known = cases_that_suit(task, all_known);
	Picking *picking = allocate(1, sizeof *picking);
	picking->task = task;
	picking->ladder = task->game->ladder;
	picking->known = &known;
	picking->effort = effort;
	picking->polishes = effort > SHORT_SEARCH;
	while (picking->ladder->rungs[picking->rungs].part)
		picking->rungs++;

	for (int i = 0; i < known.count; i++)
		consider(picking, known.item[i].text, NO_HURRY);
	for (int i = 0; i < effort; i++) {
		exit_if_interrupted();
		try_one(picking, FIRST_ROUND_DRAWS);
	}
	const int64_t most_tries = (int64_t)PERSISTENCE * effort;
	for (int64_t tries = effort; tries < most_tries && has_bare_rung(picking); tries++) {
		exit_if_interrupted();
		try_one(picking, picking->rungs);
	}
	const int first = games->count;
	for (int index = 0; index < picking->rungs; index++)
		choose_games(picking, index, games, first);
	text_free(&picking->candidate);
}

Cases pick_ladder_games(const Task *task, const Cases *known, int effort) {
	Cases games = {0};
	const Tasks boards = split_by_board(task);
	for (int i = 0; i < boards.count && has_ladder(task->game); i++)
		pick_for_board(&boards.item[i], known, effort / boards.count, &games);
	return games;
}
