#include "samples.h"

#include "../games/games.h"

#include <string.h>

enum { SAMPLES = 3, MOST_LINES = 14, MOST_MOVES = 24 };
enum { CHARACTERS_FOR_A_SITUATION = 4 };

/* What the samples so far show. */
typedef struct {
	Situations situations;
	List answers;
} Shown;

static int count_different_characters(const char *text) {
	int count = 0;
	for (const char *c = text; *c; c++)
		if (!strchr(c + 1, *c))
			count++;
	return count;
}

static Watch play(const Task *task, const char *text, Text *answer) {
	Watch watch = {0};
	task->game->play(&task->variant, text, &watch, answer);
	return watch;
}

/* How much a case would add; 0 if it will not do. */
static int rate_case(const Task *task, const Shown *shown, const char *text) {
	Text answer = {0};
	const Watch watch = play(task, text, &answer);
	const bool has_new_answer = !list_has(&shown->answers, text_of(&answer));
	text_free(&answer);
	const bool is_short = count_lines(text) <= MOST_LINES && watch.moves <= MOST_MOVES;
	const bool is_about_scale = (rules_needed(task, watch.situations) & rules_of_scale(task)) != 0;
	if (!has_new_answer || !is_short || is_about_scale)
		return 0;
	return CHARACTERS_FOR_A_SITUATION * count_bits(watch.situations & ~shown->situations) +
		count_different_characters(text);
}

/* NULL if none will do. */
static const Case *find_best(const Task *task, const Shown *shown, const Cases *cases) {
	const Case *best = NULL;
	int best_rating = 0;
	for (const Case *item = cases->item; item < cases->item + cases->count; item++) {
		const int rating = rate_case(task, shown, item->text);
		if (rating > best_rating) {
			best = item;
			best_rating = rating;
		}
	}
	return best;
}

Cases choose_samples(const Task *task, const Cases *cases) {
	Cases samples = {0};
	Shown shown = {0};
	Text answer = {0};
	while (samples.count < SAMPLES) {
		const Case *best = find_best(task, &shown, cases);
		if (!best)
			break;
		add_case(&samples, kept("%d", samples.count + 1), best->text, NULL);
		const Watch watch = play(task, best->text, &answer);
		shown.situations |= watch.situations;
		list_add(&shown.answers, kept("%s", text_of(&answer)));
	}
	text_free(&answer);
	return samples;
}
