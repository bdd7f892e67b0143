#include "dice-yut-edits.h"

#include "../../system/system.h"

#include <stdlib.h>

enum { HIGHEST_SCORE = 48 }; /* that an edit gives a cell */
enum { NEAR_SCORE = 10 }; /* a wrong score is most often within so much of the right one */
enum { ALL_PAIRS = (1 << (ROUTES * ROUTES)) - 1 };

static const int SHARED_CELLS[] = {I25, I30, I35, R40};

typedef struct {
	int count;
	Mistake *item;
} Edits;

static void add_edit(Edits *edits, Mistake edit) {
	edits->item = grown(edits->item, edits->count, sizeof edit);
	edits->item[edits->count] = edit;
	edits->count++;
}

/* == Collisions ==
 * An edit that is about one route keeps that route in its `cell` field. */

static void add_missed(Edits *edits, const char *name, Places cells, int route, int pairs) {
	add_edit(edits,
		(Mistake){.slips = MISSES_COLLISION,
			.name = name,
			.places = cells,
			.cell = route,
			.value = pairs});
}

/* A mover that came by this route, and a standing piece that came by any other. */
static int pairs_with_mover(int route) {
	int pairs = 0;
	for (int other = BY_RIM; other < ROUTES; other++)
		if (other != route)
			pairs |= PAIR(route, other);
	return pairs;
}

/* The other way round. */
static int pairs_with_standing(int route) {
	int pairs = 0;
	for (int other = BY_RIM; other < ROUTES; other++)
		if (other != route)
			pairs |= PAIR(other, route);
	return pairs;
}

/* Every route, or just one, has its own copy of some of the shared cells. */
static void add_copies(Edits *edits, Places cells) {
	int mixed_pairs = 0;
	for (int route = BY_RIM; route < ROUTES; route++)
		mixed_pairs |= pairs_with_mover(route);
	add_missed(edits, "routes-apart", cells, NONE, mixed_pairs);
	for (int route = BY_R10; route < ROUTES; route++)
		add_missed(
			edits, "one-route", cells, route, pairs_with_mover(route) | pairs_with_standing(route));
}

/* A solution that compares routes one by one can leave out a comparison, or half of one. */
static void add_gaps(Edits *edits, int cell) {
	const int first = cell == R40 ? BY_RIM : BY_R10;
	for (int route = first; route < ROUTES; route++) {
		add_missed(edits, "one-route", BIT(cell), route, pairs_with_mover(route));
		add_missed(edits, "one-route", BIT(cell), route, pairs_with_standing(route));
		add_missed(
			edits, "one-route", BIT(cell), route, pairs_with_mover(route) | PAIR(route, route));
		for (int other = first; other < ROUTES; other++) {
			add_missed(edits, "one-route", BIT(cell), route, PAIR(route, other));
			if (other > route)
				add_missed(
					edits, "one-route", BIT(cell), route, PAIR(route, other) | PAIR(other, route));
		}
	}
}

static void add_collisions(Edits *edits) {
	for (int cell = START + 1; cell < FINISH; cell++)
		add_missed(edits, "no-collision", BIT(cell), NONE, ALL_PAIRS);
	for (int subset = 1; subset < (1 << COUNT(SHARED_CELLS)); subset++) {
		Places cells = 0;
		for (int i = 0; i < COUNT(SHARED_CELLS); i++)
			if (subset & (1 << i))
				cells |= BIT(SHARED_CELLS[i]);
		add_copies(edits, cells);
	}
	for (int i = 0; i < COUNT(SHARED_CELLS); i++)
		add_gaps(edits, SHARED_CELLS[i]);
}

/* == Scores, steps and landings == */

static void add_scores(Edits *edits, int cell) {
	const int right = DICE_TABLE.at[cell].score;
	for (int score = 0; score <= HIGHEST_SCORE; score++) {
		if (score == right)
			continue;
		const bool is_far = abs(score - right) > NEAR_SCORE;
		add_edit(edits,
			(Mistake){.slips = EDITS_SCORE,
				.name = "score",
				.cell = cell,
				.value = score,
				.is_minor = is_far});
	}
}

static void add_steps(Edits *edits, int cell) {
	if (DICE_TABLE.at[cell].fork != NONE)
		add_edit(
			edits, (Mistake){.slips = EDITS_FORK, .name = "fork", .cell = cell, .value = NONE});
	for (int to = FINISH; to >= START; to--) {
		if (to == DICE_TABLE.at[cell].next)
			continue;
		add_edit(edits, (Mistake){.slips = EDITS_NEXT, .name = "next", .cell = cell, .value = to});
		/* No move passes START, so there an edit of `fork` is the same as one of `next`. */
		if (to != DICE_TABLE.at[cell].fork && cell != START)
			add_edit(
				edits, (Mistake){.slips = EDITS_FORK, .name = "fork", .cell = cell, .value = to});
	}
}

static void add_landing(Edits *edits, int cell, int die, int to) {
	if (to >= START && to <= FINISH)
		add_edit(edits,
			(Mistake){.slips = EDITS_LANDING,
				.name = "landing",
				.places = BIT(die),
				.cell = cell,
				.value = to,
				.is_minor = true});
}

/* A landing near the right one is the likelier slip. */
static void add_landings(Edits *edits, int cell) {
	for (int die = 1; die <= HIGHEST_DIE; die++) {
		for (int distance = 1; distance < CELLS; distance++) {
			add_landing(edits, cell, die, right_landing(cell, die) + distance);
			add_landing(edits, cell, die, right_landing(cell, die) - distance);
		}
	}
}

const Mistake *list_dice_edits(void) {
	static Edits edits; /* a cache: the list is made once */
	if (edits.count > 0)
		return edits.item;
	add_collisions(&edits);
	for (int cell = START + 1; cell <= FINISH; cell++)
		add_scores(&edits, cell);
	for (int cell = START; cell < FINISH; cell++)
		add_steps(&edits, cell);
	for (int cell = START; cell < FINISH; cell++)
		add_landings(&edits, cell);
	add_edit(&edits, (Mistake){0});
	return edits.item;
}

/* == In words == */

/* As the trace names it. */
static const char *name_cell(int cell) {
	if (cell == START)
		return "start";
	if (cell == FINISH)
		return "finish";
	return kept("%c%d", cell <= R40 ? 'R' : 'I', DICE_TABLE.at[cell].score);
}

static const char *name_cells(Places cells) {
	List names = {0};
	for (int cell = START; cell < CELLS; cell++)
		if ((cells & BIT(cell)) && cell != R40)
			list_add(&names, name_cell(cell));
	if (cells & BIT(R40)) /* a piece comes to it last */
		list_add(&names, name_cell(R40));
	return list_joined(&names, ", ");
}

static const char *explain_collision(const Mistake *edit) {
	static const int FORKS[ROUTES] = {[BY_R10] = R10, [BY_R20] = R20, [BY_R30] = R30};
	const char *cells = name_cells(edit->places);
	const int route = edit->cell;
	if (edit->value == ALL_PAIRS)
		return said("you let pieces share %s; a piece may not stop on another", cells);
	if (route == NONE)
		return said(
			"you keep %s apart for each route; all routes share the same cells, so pieces there "
			"collide",
			cells);
	if (route == BY_RIM)
		return said("you miss a collision on %s for a piece that came along the rim", cells);
	return said("you miss a collision on %s for a piece that turned inward at %s", cells,
		name_cell(FORKS[route]));
}

static const char *explain_landing(const Mistake *edit) {
	int die = 1;
	while (edit->places != BIT(die))
		die++;
	return said("from %s a %d takes you to %s, not to %s", name_cell(edit->cell), die,
		name_cell(edit->value), name_cell(right_landing(edit->cell, die)));
}

static const char *explain_step(const Mistake *edit) {
	const char *cell = name_cell(edit->cell);
	const char *first_step = name_cell(right_landing(edit->cell, 1));
	if (edit->slips == EDITS_NEXT)
		return said("you step from %s to %s, not to %s", cell, name_cell(edit->value),
			name_cell(DICE_TABLE.at[edit->cell].next));
	if (edit->value == NONE)
		return said(
			"you do not turn inward at %s; a move that starts there steps to %s", cell, first_step);
	return said("in a move that starts on %s you step to %s, not to %s", cell,
		name_cell(edit->value), first_step);
}

const char *explain_dice_edit(const Mistake *edit) {
	if (edit->slips == MISSES_COLLISION)
		return explain_collision(edit);
	if (edit->slips == EDITS_SCORE)
		return said("you score %s as %d", name_cell(edit->cell), edit->value);
	if (edit->slips == EDITS_LANDING)
		return explain_landing(edit);
	return explain_step(edit);
}
