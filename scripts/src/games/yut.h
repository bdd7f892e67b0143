/* A plain model of yut, with a list of stations for each piece. The three games on its board share
 * it, and so does the tests' reference. */
#ifndef YUT_H
#define YUT_H

#include "model.h"

/* == The ways in which a move can slip == */

#define NOT_MOVED BIT(0)
#define ONE_SHORT BIT(1)
#define ONE_LONG BIT(2)
#define UNSHOWN BIT(3) /* in the answer */
#define IGNORES_FORK BIT(4)
#define CUTS_IN_PASSING BIT(5)
#define PASSES_CENTRE_HOMEWARD BIT(6)
#define LEAVES_CENTRE_SIDEWAYS BIT(7)
#define SQUARE_LIKE_THE_REST BIT(8)
#define KEEPS_LINE_AT_CENTRE BIT(9)
#define SPOKE_SKIPS_CORNER BIT(10)
#define SPOKE_ENDS_GAME BIT(11)
#define FINISHES_ON_HOME BIT(12)
#define CORNER_KEPT_APART BIT(13)
#define LAST_SIDE_KEPT_APART BIT(14)
#define STACK_SPLITS BIT(15)
#define START_IS_A_STACK BIT(16)
#define NO_CAPTURE BIT(17)
#define CAPTURES_ONE BIT(18)
#define CAPTURES_OWN BIT(19)
#define EARNS_LESS BIT(20)
#define EARNS_MORE BIT(21)
#define OTHER_BONUS BIT(22)
#define ONE_EXTRA_THROW BIT(23)
#define BACKS_ALONG_RIM BIT(24)
#define BACKS_TO_FIRST_SPOKE BIT(25)
#define BACKS_TO_LAST_SPOKE BIT(26)
#define REMEMBERS_ONE_STEP BIT(27)
#define KEEPS_WAITING_ROUTE BIT(28)
#define NO_WIN BIT(29)
#define STAYS_ON_HOME BIT(30)
#define BACKDO_IS_DO BIT(31)

enum { FIRST_FREE_SLIP = 32 }; /* a game may add its own */

#define FINISHES_ON_HOME_CAUSE                                                                     \
	MESSAGE(                                                                                       \
		"you finish a piece when it reaches home; it stays on the board until it goes past home")

/* == The situations that a move can be in; each game's ladder picks those that it has == */

enum {
	ENTER,
	STEPS,
	STICKS,
	PIECE_SHOWN,
	NEXT_PLAYER,
	FIRST_PLAYER_AGAIN,
	EXTRA_THROW,
	ON_RIM,
	FROM_RIM,
	PAST_CORNER,
	FROM_LAST_CORNER,
	FROM_FIRST_CORNER,
	FROM_LATER_CORNER,
	ON_WAY_IN,
	FROM_WAY_IN,
	ON_CENTRE,
	FROM_CENTRE,
	PAST_CENTRE,
	ON_WAY_OUT,
	FROM_WAY_OUT,
	JOINS_RIM,
	ON_HOME,
	FINISH,
	EXACT_FINISH,
	WIN,
	JOINS_STACK,
	MOVES_STACK,
	JOINS_OTHER_ROUTE,
	FINISHES_STACK,
	CAPTURE,
	CAPTURE_OF_STACK,
	CAPTURE_BY_STACK,
	CAPTURE_OF_OTHER_ROUTE,
	ENTERS_AGAIN,
	PAST_PIECE,
	CAPTURE_BY_YUT,
	BACK_ON_RIM,
	BACK_VOID,
	BACK_FROM_R1,
	BACK_ONTO_PIECE,
	BACK_ON_SPOKE,
	BACK_AT_JUNCTION,
	BACK_AGAIN,
	BACK_AFTER_JOINING,
	AFTER_JOINING,
	AFTER_CAPTURE,
	AFTER_BACKDO,
	AFTER_RETRACING,
	HOLD,
	USE,
	USE_OUT_OF_ORDER,
	LONG_WAY,
	AFTER_FINISH,
	FORK_IN_MID_TURN,
	PAST_TEN_LINES,
	REACHES_HOME
};

/* The place of the centre, in a situation that is about a station. */
enum { CENTRE_PLACE = 57 };

/* == yut-board.c: throws, stations, and the way that one piece takes == */

/* From DO to MO, a result is also its number of steps. */
enum { BACKDO, DO, GAE, GEOL, YUT, MO, THROW_KINDS };
enum { STICKS_IN_A_THROW = 4 };

extern const char *const THROW_NAMES[THROW_KINDS];

/* Adds a line of four sticks that fall as so many steps, in a random order. */
void yut_add_sticks(Text *text, Random *random, int steps, char flat, char round);
/* Reads four sticks and a line end, and returns their steps. `fallen` gets a bit for each. */
int yut_scan_sticks(Scan *scan, char flat, char round, int *fallen);

enum { SQUARE = 4, MOST_SIDES = 8 };
enum { FEWEST_PLAYERS = 2, MOST_PLAYERS = 4, FEWEST_PIECES = 2, MOST_PIECES = 5 };
enum { SIDE_STEPS = 5 }; /* from one corner to the next */
enum { MOST_HELD = 1000, LONGEST_PATH = 64, STATION_NAME_BYTES = 8 };

/* The kinds of station. Each is a letter of its name. A spoke has an outer and an inner one. */
enum { RIM = 'R', OUTER = 'a', INNER = 'b', CENTRE = 'C', START = 's', END = 'e' };

typedef struct {
	char kind;
	unsigned char number; /* along the rim, or of the spoke */
} Station;

/* One piece. */
typedef struct {
	Station path[LONGEST_PATH]; /* every station since it entered; empty at the start */
	int length;
	Station last_left; /* for REMEMBERS_ONE_STEP */
	Station caught_on; /* all zeros unless it has been captured */
	bool has_joined, has_backed;
} Token;

enum { DEFAULT_PIECE = 0, KEEP = -1 }; /* in place of a piece's number */

typedef struct {
	int result;
	int piece;
	bool goes_long;
} Choice;

/* Players and pieces count from 1. */
typedef struct {
	int sides, players, pieces;
	bool bonus_once, free_forks, home_finishes;
	Watch *watch;
	Slips slips; /* in the move in hand */
	Slips extra_slips; /* which the game itself adds to the next move's */
	int player, winner;
	int throws_left; /* in this turn */
	long long throws; /* so far */
	int held_count;
	unsigned char held[MOST_HELD]; /* results, the oldest first */
	Token tokens[MOST_PLAYERS + 1][MOST_PIECES + 1];
} Yut;

void yut_start(Yut *game, int sides, int players, int pieces, Watch *watch);
/* For a game that has just been started. */
void set_house_rules(Yut *game, const Variant *variant);
/* Starts again, with the same board, players and rules. */
void yut_clear(Yut *game);

/* Corners count from 1 along the rim, and the last is home. Spoke N ends on corner N. */
Station yut_corner(int corner);
/* Returns the name, which may be in `buffer`. */
const char *yut_name_station(Station at, char buffer[STATION_NAME_BYTES]);
bool yut_is_on_spoke(Station at);
bool yut_is_corner(Station at);
bool yut_is_home(const Yut *game, Station at);
bool yut_is_on_way_in(const Yut *game, Station at);
/* The centre, and each corner whose spoke leads there. */
bool yut_is_fork(const Yut *game, Station at);
bool yut_came_by_centre(const Token *token);

/* These are inline because each move calls them for every piece. */
static inline Station make_station(char kind, int number) {
	return (Station){kind, (unsigned char)number};
}

static inline bool yut_is_on_board(Station at) { return at.kind != START && at.kind != END; }

/* False off the board. */
static inline bool yut_share_station(Station a, Station b) {
	return yut_is_on_board(a) && a.kind == b.kind && a.number == b.number;
}

static inline Station yut_last_station(const Token *token) {
	if (token->length == 0)
		return make_station(START, 0);
	return token->path[token->length - 1];
}

static inline Station yut_station(const Yut *game, int player, int piece) {
	return yut_last_station(&game->tokens[player][piece]);
}

/* These are about the pieces of the player whose turn it is. */
bool yut_can_move(const Yut *game, int piece, int result);
/* The piece that moves if none is named; DEFAULT_PIECE if none can move. */
int yut_first_movable(const Yut *game, int result);
bool yut_has_move(const Yut *game, int result);
/* A piece at start may be named for a back-do that no piece can make. */
bool yut_may_name(const Yut *game, int piece, int result);
bool yut_may_go_long(const Yut *game, int piece, int result);

/* Puts a piece on a station, with the route that a position gives it. */
void yut_place(Yut *game, int player, int piece, Station at);
/* Moves a token by the choice's result, with the slips in game->slips. */
void yut_walk(const Yut *game, Token *token, Choice choice);

/* == yut-play.c: moves and turns ==
 * The caller checks that each choice is allowed. */

/* The place of a situation that has two: 0 for no, and 1 for yes. */
int yes_or_no_place(bool is_yes);
/* Where a piece is, as the answer shows it. */
Station shown_station(const Yut *game, int player, int piece);

/* Moves a piece of game->player's, outside any turn, and leaves the move's slips in game->slips.
 * True if it captures. */
bool yut_move(Yut *game, Choice choice);

/* Spends a throw, and moves by its result or holds it. */
void yut_throw(Yut *game, Choice choice);
/* Spends a throw that has no result. */
void yut_foul(Yut *game);
/* The index of the oldest held result of that kind, or NONE. */
int yut_oldest_held(const Yut *game, int result);
/* Moves by a held result. */
void yut_use(Yut *game, Choice choice);

/* Replaces `answer` with one line: the winner, the throws, who is next, and every piece. */
void yut_answer(const Yut *game, Text *answer);

/* == yutnori.c == */

/* Plays a script as far as it goes. False if it has a line that is misspelt or not allowed. */
bool play_yut_script(Yut *game, const Variant *variant, const char *text, Watch *watch);

/* == yutnori-scripts.c: random scripts, header first, in every form of entry that the solver reads
 * == */

void write_yutnori(const Variant *variant, Random *random);

/* Writes and plays an entry in place of a move, or returns false to leave the move alone. */
typedef bool OtherEntry(Random *random, Yut *game, bool is_first);

/* As write_yutnori, but it asks `write_other` before each move, unless that is NULL. */
void write_yutnori_with(const Variant *variant, Random *random, OtherEntry *write_other);

#endif
