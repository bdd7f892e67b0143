/* The search for ladder games changes good games at random, and keeps the best for each target.
 * A rung's targets are its own slip in each place of its situation, and each of the ladder's
 * slips. At the end a few games are chosen that reach the most targets between them. */
#include "games.h"

enum { PERSISTENCE = 8 }; /* while a rung has no game, it searches this many times as long */
enum { MOST_LADDER_SLIPS = 32, TARGETS = MOST_PLACES + MOST_LADDER_SLIPS };
enum { MOVES_FOR_A_TARGET = 12 }; /* a game that reaches one more may have this many more moves */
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
	int rungs;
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

/* Fills in the targets of a rung that a game reaches. */
static void find_targets(
	const Picking *picking, const Rung *rung, const Record *record, Entry *entry) {
	const int patience = patience_for_rule(picking->ladder, rung->rule);
	Mistake mistake = {.slips = rung->slip, .where = BIT(rung->situation)};
	if (rung->slip & picking->ladder->early_slips)
		mistake.where = 0;
	entry->places = 0;
	entry->slips = 0;
	for (int place = 0; place < MOST_PLACES; place++) {
		mistake.places = BIT(place) & record->places[rung->situation];
		if (mistake.places && exposes(picking->task, entry->text, entry->right, &mistake, patience))
			entry->places |= BIT(place);
	}
	if (entry->places == 0 || is_scale(picking, rung->rule))
		return;
	mistake.where = BIT(rung->situation);
	mistake.places = 0;
	for (int i = 0; picking->ladder->other_slips[i]; i++) {
		mistake.slips = picking->ladder->other_slips[i];
		if (exposes(picking->task, entry->text, entry->right, &mistake, patience))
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
	if (beats(entry, shortlist->simplest, 0))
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
		const bool suits = rung->rule == last_rule(entry.rules) || rung->rule == entry.rule;
		if (!suits || !has_games(picking->task, rung))
			continue;
		find_targets(picking, rung, &record, &entry);
		if (entry.places && !is_taken(picking, text))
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

typedef struct {
	const Picking *picking;
	const Rung *rung;
	Entry best;
} Polishing;

/* Takes a game that is smaller, needs no other rule, and reaches all the targets of the best. */
static const char *choose_simpler(void *context, const char *text) {
	Polishing *polishing = context;
	const Picking *picking = polishing->picking;
	Entry *best = &polishing->best;
	Entry simpler;
	Record record;
	const int patience = patience_for_rule(picking->ladder, polishing->rung->rule);
	if (!text || !read_entry(picking, text, patience, &simpler, &record))
		return NULL;
	const RuleSet new_rules = simpler.rules & ~best->rules;
	if (simpler.size >= best->size || new_rules != 0 || is_taken(picking, text))
		return NULL;
	find_targets(picking, polishing->rung, &record, &simpler);
	const Places lost_places = best->places & ~simpler.places;
	const uint64_t lost_slips = best->slips & ~simpler.slips;
	if (lost_places != 0 || lost_slips != 0)
		return NULL;
	*best = simpler;
	best->text = kept("%s", text);
	return best->text;
}

/* The game that reaches most of what is left, or NULL. With `purest`, only among those that need
 * no more rules than that one. */
static const Entry *most_useful(
	const Shortlist *shortlist, const Entry *reached, const Entry *purest) {
	const Entry *best = NULL;
	int best_gain = 0;
	for (int target = 0; target < TARGETS; target++) {
		const Entry *entry = shortlist->best[target];
		if (!entry || last_rule(entry->rules) > last_rule(shortlist->simplest->rules))
			continue;
		if (purest && compare_rules(purest, entry) > 0)
			continue;
		const int gain = count_bits(entry->places & ~reached->places) +
			SLIP_WEIGHT * count_bits(entry->slips & ~reached->slips);
		const bool wins_tie = best && gain == best_gain && beats(entry, best, 0);
		if (gain > best_gain || wins_tie) {
			best = entry;
			best_gain = gain;
		}
	}
	return best;
}

/* Adds the games of one rung. The first rung of all starts with its simplest game. */
static void choose_games(const Picking *picking, int index, Cases *games) {
	const Rung *rung = &picking->ladder->rungs[index];
	const Shortlist *shortlist = &picking->shortlist[index];
	const int before = games->count;
	Entry reached = {0};
	const Entry *next = shortlist->simplest;
	if (index > 0)
		next = most_useful(shortlist, &reached, shortlist->simplest);
	while (next && games->count - before < rung->games) {
		Polishing polishing = {picking, rung, *next};
		cut_down(picking->task->game, next->text, choose_simpler, &polishing);
		const Entry game = polishing.best;
		const char *name =
			kept("%s%d", name_games_of(picking->task, rung), games->count - before + 1);
		if (has_case(games, game.text)) /* two games can be cut down to the same one */
			add_case(games, name, next->text, rung);
		else
			add_case(games, name, game.text, rung);
		reached.places |= game.places;
		reached.slips |= game.slips;
		next = most_useful(shortlist, &reached, NULL);
	}
}

/* True if a rung that should have games has none yet. */
static bool has_bare_rung(const Picking *picking) {
	for (int index = 0; index < picking->rungs; index++)
		if (!picking->shortlist[index].simplest &&
			has_games(picking->task, &picking->ladder->rungs[index]))
			return true;
	return false;
}

Cases pick_ladder_games(const Task *task, const Cases *known, int effort) {
	Cases games = {0};
	if (!has_ladder(task->game))
		return games;
	Picking *picking = allocate(1, sizeof *picking);
	picking->task = task;
	picking->ladder = task->game->ladder;
	picking->known = known;
	while (picking->ladder->rungs[picking->rungs].part)
		picking->rungs++;

	for (int i = 0; i < known->count; i++)
		consider(picking, known->item[i].text, NO_HURRY);
	for (int i = 0; i < effort; i++) {
		exit_if_interrupted();
		try_one(picking, FIRST_ROUND_DRAWS);
	}
	const int64_t most_tries = (int64_t)PERSISTENCE * effort;
	for (int64_t tries = effort; tries < most_tries && has_bare_rung(picking); tries++) {
		exit_if_interrupted();
		try_one(picking, picking->rungs);
	}
	text_free(&picking->candidate);
	for (int index = 0; index < picking->rungs; index++)
		choose_games(picking, index, &games);
	return games;
}
