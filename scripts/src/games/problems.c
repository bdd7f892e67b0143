#include "problems.h"

#include "../system/speech.h"

#include <string.h>

extern const Game GRID_GAME, DICE_GAME, SOLO_GAME, TEAM_GAME, STICKS_GAME, RING_GAME, YUTNORI_GAME;

const Problem PROBLEMS[] = {
	{"17837", &GRID_GAME, "grid", "17837", "BOJ 17837",
		{"Grid rules", "grid-input.c", "grid-any.c", "grid-main.c"}},
	{"codetree", &GRID_GAME, "grid", "17837", "Codetree's strange yutnori",
		{"Grid rules", "grid-input.c", "grid-any.c", "grid-main.c"}},
	{"17780", &GRID_GAME, "grid carry=bottom", "17780", "BOJ 17780",
		{"Grid rules", "Grid riders", "grid-input.c", "grid-bottom.c", "grid-main.c"}},
	{"17825", &DICE_GAME, "dice-yut", "17825", "BOJ 17825", {"Dice-yut rules", "dice-yut.c"}},
	{"24467", &SOLO_GAME, "solo-yut", "24467", "BOJ 24467",
		{"Yut sticks", "Yut board", "Solo-yut rules", "solo-yut.c"}},
	{"15778", &TEAM_GAME, "team-yut", "15778", "BOJ 15778",
		{"Yut sticks", "Yut board", "Yut stacks", "Team-yut rules", "team-yut.c"}},
	{"2490", &STICKS_GAME, "yut-sticks", "2490", "BOJ 2490", {"Yut sticks", "yut-sticks.c"}},
	{"ownership", &RING_GAME, "ownership", "ownership", "Ownership", {NULL}},
	{"yutnori", &YUTNORI_GAME, "yutnori", "yutnori", "Yutnori", {NULL}},
	{0},
};

const Problem *find_problem(const char *id) {
	for (const Problem *problem = PROBLEMS; problem->id; problem++)
		if (equals(problem->id, id))
			return problem;
	return NULL;
}

List list_problems(bool only_judged) {
	List ids = {0};
	for (const Problem *problem = PROBLEMS; problem->id; problem++)
		if (problem->parts[0] || !only_judged)
			list_add(&ids, problem->id);
	return ids;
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
	return (Task){problem, problem->game, {.header = problem->header}};
}

bool is_usual(const Task *task) {
	const Variant *variant = &task->variant;
	return !variant->sides && !variant->holds && equals(variant->header, task->problem->header);
}

bool solve(const Task *task, const char *text, Text *answer) {
	return task->game->play(&task->variant, text, &(Watch){0}, answer) == ANSWERED;
}

bool is_legal(const Task *task, const char *text) {
	static Text answer;
	return solve(task, text, &answer);
}

long size_of_case(const Task *task, const char *text) {
	return task->game->size(&task->variant, text);
}

static void add_mistakes(const Task *task, const Mistake *table, Mistakes *list) {
	for (const Mistake *mistake = table; mistake->slips; mistake++) {
		if (!applies(mistake->only_under, &task->variant))
			continue;
		list->item = grown(list->item, list->count, sizeof(const Mistake *));
		list->item[list->count++] = mistake;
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
	return mistake->cause ? translated(mistake->cause) : task->game->explain_edit(mistake);
}
