#include "follow.h"

#include "../../system/system.h"
#include "sharing.h"
#include "values.h"

enum { GAMES_FOR_A_RULE = 3, MOST_GAMES = 16 };
enum { LEAST_GAMES = 2 }; /* that are followed, however slowly the solution starts */
enum { LONGEST_SPARE_GAME = 200 }; /* in moves, of the games that no broken rule calls for */

/* No run is started after this. A follower stops itself after 0.6 seconds. */
static const double MOST_SECONDS = 1.1;

typedef struct {
	Study *study;
	Finding *finding;
	Layout layout;
	RuleSet sound, doubtful; /* rules with a game whose moves were all right, and with another */
	const Sample *right_game; /* the first whose moves were all right */
	Fate right_fate; /* of that game */
	bool is_unclear;
} Pursuit;

static const Following *following_of(const Study *study) { return study->task.game->following; }

static Recording try_followed(Solution *solution, const char *input, Cutoff cutoff) {
	Run run = {.game = solution->met->item[0].game, .cutoff = cutoff};
	text_set(&run.input, input);
	run_solution(solution, TO_FOLLOW, &run, 1, (Stop){0});
	const Recording recording = read_recording(text_of(&run.recording));
	free_run(&run);
	return recording;
}

/* == What is said == */

static const char *name_move(const Course *course, int moves) {
	if (moves == 0)
		return said("before the first move");
	const int turn = 1 + (moves - 1) / course->pieces;
	const int piece = 1 + (moves - 1) % course->pieces;
	return said("after turn %d, piece %d", turn, piece);
}

static void tell_wrong_value(Pursuit *pursuit, const Course *course, const WrongValue *value) {
	Finding *finding = pursuit->finding;
	const char *move = name_move(course, value->moves);
	const char *name = name_box(value->holder, value->box);
	const char *yours = show_values(value->holder, &value->yours);
	const char *right = show_values(value->holder, &value->right);
	finding->key_move = value->moves > 0 ? value->moves - 1 : NONE;
	if (value->change.line == 0) {
		finding->values = said(
			"first wrong value: %s: %s is %s, and should be %s; no line changed it in that move",
			move, name, yours, right);
		return;
	}
	finding->values =
		said("first wrong value: %s: %s is %s, and should be %s", move, name, yours, right);
	add_spot(&finding->spots, value->change.line, said("this wrote it last"));
}

static void tell_sharing(Finding *finding, Sharing sharing) {
	finding->values = said(
		"first wrong value: %s and %s are one and the same list, so a change to one changes both",
		name_path(sharing.first), name_path(sharing.second));
	add_spot(&finding->spots, sharing.line, said("this puts one list in many places"));
}

static const char *list_variables(const Layout *layout) {
	List names = {0};
	for (Role role = ROW; role < DIRECTION; role++) {
		if (!has_role(layout, role))
			continue;
		const char *name = name_variable(&layout->holder[role].path);
		if (!list_has(&names, name))
			list_add(&names, name);
	}
	return list_joined(&names, ", ");
}

static const char *advise(Fate fate) {
	if (fate == PLAYS_ON)
		return said(
			"you play on after the game is over; look at how you see the end, and whether you "
			"leave both loops");
	if (fate == STOPS_EARLY)
		return said(
			"you stop before the game is over; look at how you see the end, and at your limit on "
			"turns");
	return said(
		"you stop at the right move; look at how you count the turns, and at what you print");
}

static const char *tell_right_values(const Pursuit *pursuit) {
	return said("right values: every move that we followed was right in %s; %s",
		list_variables(&pursuit->layout), advise(pursuit->right_fate));
}

/* == The games == */

/* Adds up to so many short games of a rule that the solution fails. */
static void add_wrong_games(const Study *study, int rule, int most, Samples *games) {
	int added = 0;
	for (int i = 0; i < study->stored.count && added < most; i++) {
		Sample *sample = study->stored.item[i];
		const bool is_of_rule = sample->rung && sample->rung->rule == rule;
		if (is_of_rule && sample->failure && sample->moves <= LONGEST_SPARE_GAME) {
			add_to(games, sample);
			added++;
		}
	}
}

/* A likely cause that moves some piece wrongly, or NULL. */
static const Mistake *find_moving_mistake(const Study *study, const Theory *cause) {
	for (int i = 0; i < cause->count; i++)
		if (cause->mistake[i]->slips & ~following_of(study)->slips_of_the_end)
			return cause->mistake[i];
	return NULL;
}

/* Adds the first failed game of the ladder that this mistake gets wrong, if there is one. */
static void add_game_that_shows(const Study *study, const Mistake *mistake, Samples *games) {
	for (int i = 0; i < study->stored.count; i++) {
		Sample *sample = study->stored.item[i];
		if (sample->failure && sample->rung &&
			exposes(&study->task, sample->text, sample->right, mistake, LONGEST_SPARE_GAME)) {
			add_to(games, sample);
			return;
		}
	}
}

/* The finding's own case comes first, and then the ladder's in order, and then any others. */
static Samples list_games(Study *study, const Finding *finding) {
	const Ladder *ladder = study->task.game->ladder;
	Samples games = {0};
	add_to(&games, sample_of(study, text_of(&finding->run->input)));
	const Mistake *mistake = find_moving_mistake(study, &finding->cause);
	if (mistake)
		add_game_that_shows(study, mistake, &games);
	for (int rule = 0; ladder->rules[rule].name; rule++)
		if (finding->climb.broken & BIT(rule))
			add_wrong_games(study, rule, GAMES_FOR_A_RULE, &games);
	for (int rule = 0; ladder->rules[rule].name; rule++)
		add_wrong_games(study, rule, 1, &games);
	const Samples failures = failures_of(study);
	for (int i = 0; i < failures.count; i++)
		if (failures.item[i]->moves <= LONGEST_SPARE_GAME)
			add_to(&games, failures.item[i]);
	return games;
}

/* Notes what the fate of a game says of its rule, and keeps the first whose moves were right. */
static void remember(Pursuit *pursuit, const Sample *game, Fate fate) {
	RuleSet rules = 0;
	if (game->rung)
		rules = (RuleSet)BIT(game->rung->rule);
	if (fate == UNCLEAR)
		pursuit->is_unclear = true;
	if (!were_moves_right(fate)) {
		pursuit->doubtful |= rules;
		return;
	}
	pursuit->sound |= rules;
	if (!pursuit->right_game) {
		pursuit->right_game = game;
		pursuit->right_fate = fate;
	}
}

/* True if it has found the first wrong value. */
static bool look_into(Pursuit *pursuit, const Sample *game, const Recording *recording) {
	const Study *study = pursuit->study;
	/* If each cell has a stack of its own, any list that is shared is some other. */
	const Sharing sharing = find_sharing(recording);
	if (sharing.first && !has_role(&pursuit->layout, STACK)) {
		tell_sharing(pursuit->finding, sharing);
		return true;
	}
	if (!pursuit->layout.is_sure && !equals(game->text, following_of(study)->easy_case))
		return false;
	if (pursuit->layout.line == 0)
		return false;
	const Course course = following_of(study)->play_out(&study->task.variant, game->text);
	const Layout *layout = with_live_direction(&pursuit->layout, recording);
	const Account account =
		compare_values(layout, recording, &course, game->failure->verdict == WA);
	remember(pursuit, game, account.fate);
	if (account.fate != GOES_WRONG)
		return false;
	tell_wrong_value(pursuit, &course, &account.wrong);
	return true;
}

/* Returns the game that shows the first wrong value, or NULL. */
static const Sample *pursue(Pursuit *pursuit, const Sample *easy) {
	Study *study = pursuit->study;
	const double deadline = seconds_now() + MOST_SECONDS;
	const Recording first = try_followed(study->solution, easy->text, (Cutoff){0});
	const Course course = following_of(study)->play_out(&study->task.variant, easy->text);
	pursuit->layout = recognise_layout(&first, &course, !easy->failure);

	const Samples games = list_games(study, pursuit->finding);
	const int most = pursuit->layout.is_sure ? MOST_GAMES : 1;
	for (int i = 0; i < games.count && i < most; i++) {
		if (i >= LEAST_GAMES && seconds_now() > deadline)
			break;
		/* One look after the last move is enough to see that a solution plays on. */
		const Cutoff cutoff = {pursuit->layout.line, games.item[i]->moves + 1};
		const Recording recording = try_followed(study->solution, games.item[i]->text, cutoff);
		if (look_into(pursuit, games.item[i], &recording))
			return games.item[i];
	}
	if (!easy->failure)
		return NULL;
	if (look_into(pursuit, easy, &first))
		return easy;
	return NULL;
}

void follow_variables(Study *study, Finding *finding) {
	if (!following_of(study) || study->solution->program.command[FOLLOWED_BUILD].count == 0)
		return;
	const Sample *easy = run_case(study, following_of(study)->easy_case);

	Pursuit pursuit = {.study = study, .finding = finding};
	const Sample *wrong = pursue(&pursuit, easy);
	const RuleSet moving = finding->climb.broken & ~following_of(study)->rules_of_the_end;
	const RuleSet cleared = moving & pursuit.sound & ~pursuit.doubtful;
	const bool blames_a_move = cleared != moving || find_moving_mistake(study, &finding->cause);
	withdraw_blame(&finding->climb, cleared);
	if (wrong) {
		finding->run = wrong->failure;
	} else if (pursuit.right_game && !pursuit.is_unclear && !blames_a_move) {
		finding->run = pursuit.right_game->failure;
		finding->values = tell_right_values(&pursuit);
		if (pursuit.right_fate == PLAYS_ON && !finding->climb.broken)
			move_blame(study, &finding->climb, following_of(study)->ending_rule);
	}
}
