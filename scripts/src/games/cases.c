/* Lists of cases, as a solution reads them. */
#include "games.h"

#define LADDER_PREFIX "rule-"

bool has_case(const Cases *cases, const char *text) {
	for (int i = 0; i < cases->count; i++)
		if (equals(cases->item[i].text, text))
			return true;
	return false;
}

void add_case(Cases *cases, const char *name, const char *text, const Rung *rung) {
	if (has_case(cases, text))
		return;
	cases->item = grown(cases->item, cases->count, sizeof *cases->item);
	cases->item[cases->count] = (Case){kept("%s", name), kept("%s", text), rung};
	cases->count++;
}

int count_most_lines(const Cases *cases) {
	int most = 0;
	for (int i = 0; i < cases->count; i++)
		if (count_lines(cases->item[i].text) > most)
			most = count_lines(cases->item[i].text);
	return most;
}

void write_cases(const Task *task, const Cases *cases, const char *folder, const char *suffix) {
	Text answer = {0};
	make_folders(folder);
	for (const Case *item = cases->item; item < cases->item + cases->count; item++) {
		solve(task, item->text, &answer);
		save_string(kept("%s/%s.in", folder, item->name), item->text);
		save_string(kept("%s/%s%s", folder, item->name, suffix), text_of(&answer));
	}
	text_free(&answer);
}

const char *name_games_of(const Task *task, const Rung *rung) {
	return kept(LADDER_PREFIX "%s-%s-", task->game->ladder->rules[rung->rule].name, rung->part);
}

bool names_a_ladder_game(const char *name) { return starts_with(name, LADDER_PREFIX); }

const Rung *rung_of(const Task *task, const char *name) {
	if (!has_ladder(task->game) || !names_a_ladder_game(name))
		return NULL;
	for (const Rung *rung = task->game->ladder->rungs; rung->part; rung++) {
		const char *start = name_games_of(task, rung);
		if (has_games(task, rung) && starts_with(name, start) &&
			is_whole_number(name + strlen(start)))
			return rung;
	}
	return NULL;
}

void add_if_it_suits(const Task *task, const char *name, const char *text, Cases *cases) {
	Text adapted = {0};
	bool suits = true;
	if (task->game->adapt)
		suits = task->game->adapt(&task->variant, text, &adapted);
	else
		text_set(&adapted, text);
	if (suits && is_legal(task, text_of(&adapted)))
		add_case(cases, name, text_of(&adapted), rung_of(task, name));
	text_free(&adapted);
}

Cases cases_that_suit(const Task *task, const Cases *all) {
	Cases cases = {0};
	for (int i = 0; i < all->count; i++)
		add_if_it_suits(task, all->item[i].name, all->item[i].text, &cases);
	return cases;
}

/* == The cases in the solver's plain form of a file == */

void start_splitting(Splitter *splitter, const char *plain, const char *header) {
	splitter->at = plain;
	text_set(&splitter->header, header);
	splitter->game = game_of_header(header);
}

static bool ends_script(const char *line) {
	return !*line || game_of_header(line) || starts_with(line, "restart");
}

bool split_next(Splitter *splitter) {
	const char *start = splitter->at;
	const char *at = start;
	if (!*at)
		return false;
	const Game *new_game = game_of_header(at);
	if (new_game) {
		splitter->game = new_game;
		text_clear(&splitter->header);
		text_put(&splitter->header, at, (size_t)line_length(at));
	}
	if (ends_script(at))
		at = next_line(at);
	if (!splitter->game->reads_header)
		start = at;

	if (!splitter->game->is_script) {
		at = skip_lines(at, splitter->game->case_lines(at));
	} else {
		while (!ends_script(at))
			at = next_line(at);
	}
	text_clear(&splitter->text);
	text_put(&splitter->text, start, (size_t)(at - start));
	splitter->at = at;
	return true;
}

void free_splitter(Splitter *splitter) {
	text_free(&splitter->header);
	text_free(&splitter->text);
}
