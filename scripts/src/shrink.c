/* Makes a failing case small: first by trying fresh small cases, since cutting one changes the
 * whole game and often stalls, then by cutting. */
#include "hunt.h"
#include "task.h"

enum { GUIDED_TRIES = 500, REAL_TRIES = 250 }; /* at one level, since the last success */

static const double FRESH_SECONDS = 2.5, CUT_SECONDS = 2;

typedef struct {
	Trial *best;
	long size;
	Mistakes guide; /* if there are any, the model stands in for the solution */
	Random *random;
	double deadline;
} Search;

static bool has_time(const Search *search) { return seconds_now() < search->deadline; }

static bool fails_alike(const Trial *a, const Trial *b) {
	return a->verdict == b->verdict && (a->verdict != RE || a->run.code == b->run.code);
}

static bool is_smaller(const Search *search, const char *text) {
	return is_legal(text) && task.game->size(&task.rules, text) < search->size;
}

/* Keeps a smaller case if it fails in the same way. */
static bool adopt(Search *search, const char *text) {
	static Trial trial;
	if (search->guide) {
		if (!exposes(text, search->guide))
			return false;
		text_set(&search->best->input, text);
	} else {
		try_case(text, &trial);
		if (!fails_alike(&trial, search->best))
			return false;
		copy_trial(search->best, &trial);
	}
	search->size = task.game->size(&task.rules, text);
	return true;
}

/* True if it found one. */
static bool try_level(Search *search, int level) {
	static Text text;
	const long before = search->size;
	const int patience = search->guide ? GUIDED_TRIES : REAL_TRIES;
	for (int tries = 0, draws = 0; tries < patience && draws < 2 * GUIDED_TRIES && has_time(search);
		 draws++) {
		text_clear(&text);
		task.game->generate(&task.rules, search->random, level, &text);
		if (is_smaller(search, text_of(&text)))
			tries = adopt(search, text_of(&text)) ? 0 : tries + 1;
		else if (draws > GUIDED_TRIES / 5 && tries == 0 && search->size == before)
			break; /* this level has nothing smaller */
	}
	return search->size < before;
}

static void cut_down(Search *search) {
	static Text text;
	for (bool changed = true; changed;) {
		changed = false;
		for (int step = 0; has_time(search); step++) {
			text_clear(&text);
			if (!task.game->simplify(text_of(&search->best->input), step, &text))
				break;
			changed |= is_smaller(search, text_of(&text)) && adopt(search, text_of(&text));
		}
	}
}

static void search_from(Trial *best, Mistakes guide, Random *random) {
	Search search = {best, task.game->size(&task.rules, text_of(&best->input)), guide, random, 0};
	const double end = seconds_now() + FRESH_SECONDS;
	for (int level = 0; level < task.game->levels; level++) {
		search.deadline = (seconds_now() + end) / 2; /* a slow solution still sees several */
		if (try_level(&search, level))
			break;
	}
	search.deadline = seconds_now() + CUT_SECONDS;
	cut_down(&search);
}

void shrink(Trial *failure, Mistakes guide, Random *random) {
	static Trial smaller;
	copy_trial(&smaller, failure);
	if (guide) {
		search_from(&smaller, guide, random);
		if (replace_failure(failure, text_of(&smaller.input)))
			return;
		copy_trial(&smaller, failure);
	}
	hurry_solution(true);
	search_from(&smaller, 0, random);
	hurry_solution(false);
	replace_failure(failure, text_of(&smaller.input)); /* under the real time limit */
}
