/* Follows a solution's own variables through the games that it gets wrong. */
#include "../variables/variables.h"

enum { GAMES_FOR_A_RULE = 3 };
enum { LEAST_GAMES = 2 }; /* that are followed, however late it is */
enum { LONGEST_GAME = 200 }; /* in moves; the example may be longer */

/* == The games == */

/* Adds up to so many short games of a rule that the solution fails. */
static void add_wrong_games(const Tests *stored, int rule, int most, Tests *games) {
	int added = 0;
	for (int i = 0; i < stored->count && added < most; i++) {
		Test *test = stored->item[i];
		const bool is_of_rule = test->rung && test->rung->rule == rule;
		if (is_of_rule && test->failure && test->moves <= LONGEST_GAME) {
			add_test(games, test);
			added++;
		}
	}
}

/* Adds the first failed game of the ladder that this mistake gets wrong, if there is one. */
static void add_game_that_shows(const Evidence *evidence, const Mistake *mistake, Tests *games) {
	for (int i = 0; i < evidence->stored.count; i++) {
		Test *test = evidence->stored.item[i];
		if (test->failure && test->rung &&
			exposes(&evidence->task, test->text, test->right, mistake, LONGEST_GAME)) {
			add_test(games, test);
			return;
		}
	}
}

/* The example comes first, and then the ladder's games in order, and then any others. */
static Tests list_games(Inquiry *inquiry, const Diagnosis *so_far) {
	const Evidence *evidence = &inquiry->evidence;
	const Ladder *ladder = evidence->task.game->ladder;
	Tests games = {0};
	add_test(&games, test_of(inquiry, text_of(&so_far->example->input)));
	const Mistake *mistake = find_moving_mistake(&evidence->task, &so_far->cause);
	if (mistake)
		add_game_that_shows(evidence, mistake, &games);
	for (int rule = 0; ladder->rules[rule].name; rule++)
		if (so_far->rules.broken & RULE(rule))
			add_wrong_games(&evidence->stored, rule, GAMES_FOR_A_RULE, &games);
	for (int rule = 0; ladder->rules[rule].name; rule++)
		add_wrong_games(&evidence->stored, rule, 1, &games);
	const Tests failures = failures_of(evidence);
	for (int i = 0; i < failures.count; i++)
		if (failures.item[i]->moves <= LONGEST_GAME)
			add_test(&games, failures.item[i]);
	return games;
}

/* == One game == */

/* False if the solution does otherwise while it is followed. */
static bool record(Inquiry *inquiry, const Test *game, Cutoff cutoff, Recording *recording) {
	Run run = {0};
	ready_run(&inquiry->evidence.task, game->text, &run);
	run.cutoff = cutoff;
	run_solution(inquiry->solution, TO_FOLLOW, &run, 1, (Stop){0});
	*recording = read_recording(text_of(&run.recording));
	const bool has_ended = recording->is_whole || signature_of_run(&run) == signature_of_crash();
	const bool ends_alike = !has_ended || signature_of_run(&run) == game->yours;
	free_run(&run);
	return ends_alike;
}

static WrongValue name_wrong_value(
	const Task *task, const Test *game, const Course *course, const WrongBox *box) {
	Situations situations = course->after[box->moves].situations;
	if (box->was_skipped) /* the move before may have ended the turn */
		situations |= course->after[box->moves - 1].situations;
	return (WrongValue){.game = game,
		.moves = box->moves,
		.turn = 1 + (box->moves - 1) / course->pieces,
		.piece = 1 + (box->moves - 1) % course->pieces,
		.rules = rules_needed(task, situations) | (game->rules & rules_of_scale(task)),
		.name = name_box(box->variable, box->box),
		.yours = show_values(box->variable, &box->yours),
		.right = show_values(box->variable, &box->right),
		.line = box->change.line,
		.other_line = box->other_line};
}

/* The easy game, and what it has shown. */
typedef struct {
	const Test *game;
	Recording recording;
	Course course;
	Layout layout;
} Easy;

/* The easy game may show the same line going wrong in a plainer move. The fault then lies in the
 * rules that both moves need. Its right moves also show which steps a plain move takes. */
static void compare_with_easy(const Task *task, const Easy *easy, const Recording *recording,
	Period period, WrongValue *wrong) {
	WrongBox box = {0};
	compare_values(&easy->layout, &easy->recording, &easy->course, true, &box);
	if (box.variable && box.change.line == wrong->line)
		wrong->rules &= rules_needed(task, easy->course.after[box.moves].situations);
	const int right_until = box.variable ? box.period.start : easy->recording.event_count;
	const bool has_right_move = !box.variable || box.moves > 1;
	if (wrong->line == 0 && has_right_move)
		wrong->unusual_line = find_unusual_line(recording, period, &easy->recording, right_until);
}

/* Adds what the recording of a failed game shows. */
static void look_into(
	Evidence *evidence, const Easy *easy, const Test *game, const Recording *recording) {
	const Layout *layout = &easy->layout;
	const Following *following = evidence->task.game->following;
	Followed *followed = &evidence->followed;
	/* If each cell has a stack of its own, any list that is shared is some other. */
	const Sharing sharing = find_sharing(recording);
	if (sharing.first && !has_role(layout, STACK)) {
		followed->wrong = (WrongValue){.game = game,
			.name = name_path(sharing.first),
			.same_list = name_path(sharing.second),
			.line = sharing.line};
		return;
	}
	const bool layout_serves = layout->is_sure || game == easy->game;
	if (layout->step == 0 || !layout_serves)
		return;
	const Course course = following->play_out(&evidence->task.variant, game->text);
	WrongBox box = {0};
	followed->game[followed->count] = game;
	followed->agreement[followed->count] = compare_values(with_live_direction(layout, recording),
		recording, &course, game->failure->verdict == WA, &box);
	followed->count++;
	if (!box.variable)
		return;
	followed->wrong = name_wrong_value(&evidence->task, game, &course, &box);
	followed->wrong.may_be_late = !has_role(layout, STACK) || !has_role(layout, DIRECTION);
	compare_with_easy(&evidence->task, easy, recording, box.period, &followed->wrong);
}

/* == All of them == */

static const char *list_variables(const Layout *layout) {
	List names = {0};
	for (Role role = ROW; role < DIRECTION; role++) {
		if (!has_role(layout, role))
			continue;
		const char *name = name_root(&layout->variable[role].path);
		if (!list_has(&names, name))
			list_add(&names, name);
	}
	return list_joined(&names, ", ");
}

/* The easy game shows where the solution keeps its pieces. It is looked into last. */
void follow_variables(Inquiry *inquiry, const Diagnosis *so_far) {
	Evidence *evidence = &inquiry->evidence;
	const Following *following = evidence->task.game->following;
	const Language *language = inquiry->solution->program.language;
	if (!so_far->may_be_in_moves || !following)
		return;
	if (!has_more_build(inquiry, FOLLOWED_BUILD)) {
		if (language && language->build[FOLLOWED_BUILD])
			note("your variables were not followed, since our copy of the source does not build");
		return;
	}
	Easy easy = {.game = run_case(inquiry, following->easy_case)};
	if (!record(inquiry, easy.game, (Cutoff){0}, &easy.recording)) {
		note("your variables were not followed, since the solution then gives other answers");
		return;
	}
	easy.course = following->play_out(&evidence->task.variant, easy.game->text);
	easy.layout = recognise_layout(&easy.recording, &easy.course, !easy.game->failure);
	evidence->followed.variables = list_variables(&easy.layout);

	const Tests games = list_games(inquiry, so_far);
	const int most = easy.layout.is_sure ? MOST_FOLLOWED_GAMES - 1 : 1;
	for (int i = 0; i < games.count && i < most && !evidence->followed.wrong.game; i++) {
		if (i >= LEAST_GAMES && is_out_of_time(inquiry))
			break;
		/* One look after the last move is enough to see that a solution plays on. */
		const Cutoff cutoff = {easy.layout.step, games.item[i]->moves + 1};
		Recording recording;
		if (record(inquiry, games.item[i], cutoff, &recording))
			look_into(evidence, &easy, games.item[i], &recording);
	}
	if (easy.game->failure && !evidence->followed.wrong.game)
		look_into(evidence, &easy, easy.game, &easy.recording);
}
