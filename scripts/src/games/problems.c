/* The one table of problems, and a problem as the user asked for it. */
#include "games.h"

extern const Game GRID_GAME, DICE_GAME, SOLO_GAME, TEAM_GAME, STICKS_GAME, OWNERSHIP_GAME,
	YUTNORI_GAME;

const Problem PROBLEMS[] = {
	{"17837", {"grid", "codetree", "odd-woodstick-game"}, &GRID_GAME, "grid", "BOJ 17837",
		{"Grid rules", "grid-input.c", "grid-any.c", "grid-main.c"}},
	{"17780", {NULL}, &GRID_GAME, "grid carry=bottom", "BOJ 17780",
		{"Grid rules", "Grid riders", "grid-input.c", "grid-bottom.c", "grid-main.c"}},
	{"17825", {"dice-yut", "woodstick-fraud"}, &DICE_GAME, "dice-yut", "BOJ 17825",
		{"Dice-yut rules", "dice-yut.c"}},
	{"24467", {"solo-yut"}, &SOLO_GAME, "solo-yut", "BOJ 24467",
		{"Yut sticks", "Yut board", "Solo-yut rules", "solo-yut.c"}},
	{"15778", {"team-yut"}, &TEAM_GAME, "team-yut", "BOJ 15778",
		{"Yut sticks", "Yut board", "Yut stacks", "Team-yut rules", "team-yut.c"}},
	{"2490", {"yut-sticks"}, &STICKS_GAME, "yut-sticks", "BOJ 2490",
		{"Yut sticks", "yut-sticks.c"}},
	{"ownership", {NULL}, &OWNERSHIP_GAME, "ownership", "ownership",
		{"Types", "Ownership rules", "plain-lines.c", "ownership.c"}},
	{"yutnori", {NULL}, &YUTNORI_GAME, "yutnori", "yutnori",
		{"Types", "Yut throws", "Yut board", "Yut stacks", "Yutnori rules", "plain-lines.c",
			"yutnori.c"}},
	{0},
};

const Problem *default_problem(void) { return &PROBLEMS[0]; }

const Problem *find_problem(const char *id) {
	id = in_lower_case(id);
	for (const Problem *problem = PROBLEMS; problem->id; problem++) {
		List others = {0};
		list_add_all(&others, problem->other_ids);
		if (equals(problem->id, id) || list_has(&others, id))
			return problem;
	}
	return NULL;
}

const char *name_problem(const Problem *problem) {
	if (is_whole_number(problem->id))
		return said("problem %ld", strtol(problem->id, NULL, 10));
	return said("problem %s", problem->id);
}

const char *list_problems(void) {
	List ids = {0};
	for (const Problem *problem = PROBLEMS; problem->id; problem++)
		list_add(&ids, problem->id);
	return list_joined(&ids, ", ");
}

const Game *game_of_header(const char *line) {
	for (const Problem *problem = PROBLEMS; problem->id; problem++) {
		const char *name = problem->game->name;
		if (starts_with(line, name) && strcspn(line, " \n") == strlen(name))
			return problem->game;
	}
	return NULL;
}

Task task_of(const Problem *problem) {
	return (Task){.problem = problem, .game = problem->game, .variant.header = problem->header};
}

Tasks split_by_board(const Task *task) {
	const Ladder *ladder = task->game->ladder;
	if (!ladder || !ladder->boards[0] || task->variant.sides)
		return (Tasks){1, {*task}};
	Tasks tasks = {.count = MOST_BOARDS};
	for (int i = 0; i < MOST_BOARDS; i++) {
		tasks.item[i] = *task;
		tasks.item[i].variant.sides = ladder->boards[i];
	}
	return tasks;
}

bool is_usual(const Task *task) {
	const Variant *variant = &task->variant;
	const bool has_counts = variant->sides || variant->most_players || variant->most_pieces;
	return !has_counts && !variant->holds && equals(variant->header, task->problem->header);
}

bool solve(const Task *task, const char *text, Text *answer) {
	Watch no_mistakes = {0};
	return task->game->play(&task->variant, text, &no_mistakes, answer) == ANSWERED;
}

/* One move is enough: a model that heeds its patience checks the whole case before it plays. */
bool is_legal(const Task *task, const char *text) {
	Text answer = {0};
	Watch in_a_hurry = {.patience = 1};
	const Outcome outcome = task->game->play(&task->variant, text, &in_a_hurry, &answer);
	text_free(&answer);
	return outcome != ILLEGAL;
}

long size_of_case(const Task *task, const char *text) {
	return task->game->size(&task->variant, text);
}

static void add_mistakes(const Task *task, const Mistake *table, Mistakes *list) {
	for (const Mistake *mistake = table; mistake->slips; mistake++) {
		if (!applies(mistake->only_under, &task->variant))
			continue;
		list->item = grown(list->item, list->count, sizeof(const Mistake *));
		list->item[list->count] = mistake;
		list->count++;
	}
}

Mistakes list_mistakes(const Task *task) {
	Mistakes list = {0};
	add_mistakes(task, task->game->mistakes, &list);
	list.named = list.count;
	if (task->game->list_edits)
		add_mistakes(task, task->game->list_edits(), &list);
	return list;
}

const char *cause_of(const Task *task, const Mistake *mistake) {
	if (mistake->cause)
		return translated(mistake->cause);
	return task->game->explain_edit(mistake);
}
