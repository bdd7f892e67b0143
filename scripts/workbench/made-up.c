/* Makes up mistakes from a model, for `rate` to count and for `pick` to catch. */
#include "workbench.h"

static void add_made_up(MadeUps *list, Mistake mistake, const Rung *rung) {
	list->item = grown(list->item, list->count, sizeof(MadeUp));
	list->item[list->count] = (MadeUp){mistake, rung};
	list->count++;
}

MadeUps make_up_mistakes(const Task *task) {
	const Ladder *ladder = task->game->ladder;
	const Mistakes listed = list_mistakes(task);
	MadeUps list = {0};
	for (int i = 0; i < listed.count; i++)
		add_made_up(&list, *listed.item[i], NULL);
	for (const Rung *rung = ladder ? ladder->rungs : NULL; rung && rung->part; rung++) {
		if (!has_games(task, rung))
			continue;
		const Situations where = BIT(rung->situation);
		for (int place = 0; place < MOST_PLACES; place++)
			add_made_up(
				&list, (Mistake){.slips = rung->slip, .where = where, .places = BIT(place)}, rung);
		for (const Slips *slips = ladder->other_slips; *slips; slips++)
			add_made_up(
				&list, (Mistake){.slips = *slips, .where = where, .places = ~(Places)0}, rung);
	}
	return list;
}

Played play_rightly(const Task *task, const char *text) {
	Played played = {.text = text};
	played.right = foresee(task, text, &(Watch){.record = &played.record, .patience = NO_HURRY});
	return played;
}

bool shows(const Task *task, const Played *played, const MadeUp *made_up) {
	const Rung *rung = made_up->rung;
	if (rung && !(played->record.places[rung->situation] & made_up->mistake.places))
		return false;
	return played->right != ANYTHING &&
		exposes(task, played->text, played->right, &made_up->mistake, NO_HURRY);
}
