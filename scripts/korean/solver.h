/* The Korean of solver.c: each message in English, and then its translation, which is model-written.
 * {1}, {2}, ... are the values of the message. Put no particle (을/를, 이/가) straight after one. */

{"out of memory",
	"메모리가 부족합니다"},
{"cannot write the output: %s",
	"출력을 쓸 수 없습니다: {1}"},
{"found a NUL byte; if this is UTF-16 without its mark, save it as UTF-8",
	"NUL 바이트가 있습니다. BOM 없는 UTF-16 파일이라면 UTF-8로 저장하세요"},
{"found the other byte order joined after UTF-16; a file has one encoding",
	"UTF-16 뒤에 바이트 순서가 다른 내용이 이어 붙어 있습니다. 한 파일의 인코딩은 하나여야 합니다"},
{"found UTF-8 joined after UTF-16; a file has one encoding",
	"UTF-16 뒤에 UTF-8 내용이 이어 붙어 있습니다. 한 파일의 인코딩은 하나여야 합니다"},
{"found '#%s', a spreadsheet's error cell; give its value",
	"'#{1}' 부분은 스프레드시트의 오류 셀입니다. 그 자리에 값을 적으세요"},
{"found the end of the file; %s",
	"여기서 파일이 끝났습니다. {1}"},
{"found the end of the line; %s",
	"여기서 줄이 끝났습니다. {1}"},
{"found %s; %s",
	"{1} 부분: {2}"},
{"a header must be first on its line",
	"헤더는 줄의 맨 앞에 와야 합니다"},
{"a setting follows its game's name, on one line",
	"설정은 게임 이름 뒤에, 같은 줄에 적습니다"},
{"row %d has 1 colour; this board needs %d",
	"{1}행에 색이 1개뿐입니다. 이 판에는 {2}개가 필요합니다"},
{"row %d has %lld colours; this board needs %d",
	"{1}행에 색이 {2}개 있습니다. 이 판에는 {3}개가 필요합니다"},
{"%s (a line holds n and k alone, or the whole case)",
	"{1} (한 줄에는 n과 k만 적거나, 케이스 전체를 적습니다)"},
{"a colour in row %d must be 0 (white), 1 (red) or 2 (blue)",
	"{1}행의 색은 0(흰색), 1(빨간색), 2(파란색) 중 하나여야 합니다"},
{"row %d ends after %d colours",
	"{1}행은 색 {2}개로 끝나야 합니다"},
{"piece %d of %d needs a row, a column and a direction",
	"말 {2}개 중 {1}번 말의 행, 열, 방향이 필요합니다"},
{"a piece's row must be a number from %d to %d",
	"말의 행은 {1}부터 {2}까지의 수여야 합니다"},
{"a piece's column must be a number from %d to %d",
	"말의 열은 {1}부터 {2}까지의 수여야 합니다"},
{"a piece's direction must be a number from %d to %d",
	"말의 방향은 {1}부터 {2}까지의 수여야 합니다"},
{"piece %d starts on a taken cell; --strict allows one on each",
	"{1}번 말이 다른 말과 같은 칸에서 시작합니다. --strict에서는 한 칸에 하나만 놓을 수 있습니다"},
{"piece %d starts on a taken cell; at most three may share one",
	"{1}번 말이 이미 꽉 찬 칸에서 시작합니다. 한 칸에는 세 개까지만 놓을 수 있습니다"},
{"piece %d's line ends after its row, column and direction",
	"{1}번 말의 줄은 행, 열, 방향으로 끝나야 합니다"},
{"under --strict, n must be a number from %d to %d",
	"--strict에서 n은 {1}부터 {2}까지의 수여야 합니다"},
{"under --strict, k must be a number from %d to %d",
	"--strict에서 k는 {1}부터 {2}까지의 수여야 합니다"},
{"the board's size n must be a number from %d to %d",
	"판의 크기 n은 {1}부터 {2}까지의 수여야 합니다"},
{"under this limit, k must be a number from %d to %d",
	"이 limit에서 k는 {1}부터 {2}까지의 수여야 합니다"},
{"the piece count k must be a number from %d to %d",
	"말의 개수 k는 {1}부터 {2}까지의 수여야 합니다"},
{"write the header 'grid carry=bottom'",
	"'grid carry=bottom' 헤더를 적으세요"},
{"a case starts with two numbers, n and k",
	"케이스는 두 수 n과 k로 시작합니다"},
{"  2 1    # n k\n"
	"  0 1    # n rows: 0 white, 1 red, 2 blue\n"
	"  2 0\n"
	"  1 1 4  # k pieces: row, column, direction (1 right, 2 left, 3 up, 4 down)\n",
	"  2 1    # n k\n"
	"  0 1    # n개의 행: 0 흰색, 1 빨간색, 2 파란색\n"
	"  2 0\n"
	"  1 1 4  # k개의 말: 행, 열, 방향(1 오른쪽, 2 왼쪽, 3 위, 4 아래)\n"},
{"%c rolled %d and took cell %d.",
	"{1}: 눈 {2}, {3}번 칸을 차지했습니다."},
{"%c rolled %d and stopped on cell %d.",
	"{1}: 눈 {2}, {3}번 칸에 멈췄습니다."},
{"each of a round's four dice must be a number from %d to %d",
	"한 라운드의 주사위 네 개는 각각 {1}부터 {2}까지의 수여야 합니다"},
{"a count of rounds must be a number from %d to %d",
	"라운드 수는 {1}부터 {2}까지의 수여야 합니다"},
{"the column heads are A B C D (# starts a comment)",
	"열 제목은 A B C D여야 합니다 (주석은 #으로 시작합니다)"},
{"Game over: type restart or quit.",
	"게임이 끝났습니다. '다시' 또는 '종료'를 입력하세요."},
{"Press Enter to roll a round, or type four real dice, as in '2 4 2 1'.",
	"Enter로 주사위를 굴리거나, 직접 굴린 눈을 '2 4 2 1'처럼 입력하세요."},
{"that word belongs under the header ownership",
	"이 단어는 ownership 헤더 아래에서 씁니다"},
{"  Enter      roll a round: a die each for A, B, C and D\n"
	"  2 4 2 1    play a round with real dice, each 1 to 4\n"
	"  roll 3     roll three rounds; autoplay rolls until every cell is owned\n",
	"  Enter      한 라운드 진행: A, B, C, D가 주사위를 하나씩 굴립니다\n"
	"  2 4 2 1    직접 굴린 주사위(1~4)로 한 라운드 진행\n"
	"  roll 3     세 라운드 진행. autoplay는 모든 칸에 주인이 생길 때까지 진행\n"},
{"entries are four dice (1 to 4), roll [N], autoplay",
	"쓸 수 있는 입력은 주사위 네 개(1~4), roll [N], autoplay입니다"},
{"  2,4,2,2   # a round: the dice of A, B, C and D\n"
	"  roll 3    # random rounds\n"
	"  autoplay  # roll until every cell is owned\n",
	"  2,4,2,2   # 한 라운드: A, B, C, D의 주사위\n"
	"  roll 3    # 무작위 라운드\n"
	"  autoplay  # 모든 칸에 주인이 생길 때까지 굴립니다\n"},
{"rounds of four dice need the header ownership",
	"주사위 네 개짜리 라운드라면 ownership 헤더가 필요합니다"},
{"backdo",
	"빽도"},
{"do",
	"도"},
{"gae",
	"개"},
{"geol",
	"걸"},
{"yut",
	"윷"},
{"mo",
	"모"},
{"It is void: no piece is on the board to move back.",
	"뒤로 물릴 말이 판에 없어 무효입니다."},
{"%s finished.",
	"{1} 말이 났습니다."},
{"%s captured %s on %s.",
	"{1} 말이 {3} 칸에서 {2} 말을 잡았습니다."},
{"%s joined %s on %s.",
	"{1} 말이 {3} 칸에서 {2} 말을 업었습니다."},
{"Moved %s to %s.",
	"{1} 말이 {2} 칸으로 갔습니다."},
{"no piece is on the board to move back",
	"뒤로 물릴 말이 판에 없습니다"},
{"%s to end (finish)",
	"{1} -> end (나기)"},
{"%s to %s (capture %s)",
	"{1} -> {2} ({3} 잡기)"},
{"%s to %s (stack on %s)",
	"{1} -> {2} ({3} 업기)"},
{"%s to %s",
	"{1} -> {2}"},
{"press Enter to pass the backdo, or type a throw and a piece.",
	"Enter로 빽도를 넘기거나, 쓸 결과와 말 번호를 입력하세요."},
{"press Enter to pass the backdo.",
	"Enter를 눌러 빽도를 넘기세요."},
{"type a piece's number to move it by %s, or type '%s %d'.",
	"말 번호({1} 사용) 또는 '{2} {3}'처럼 입력하세요."},
{"type a piece's number to move it by %s, or type '%d long'.",
	"말 번호({1} 사용)를 입력하세요. 먼 길은 '{2} long'입니다."},
{"type a piece's number to move it by %s.",
	"움직일 말의 번호를 입력하세요 ({1} 사용)."},
{"Player %d (%c) wins! Type restart for another game, or quit.",
	"플레이어 {1}({2}) 승리! 한 판 더 하려면 '다시', 끝내려면 '종료'를 입력하세요."},
{"press Enter to throw, or type a real throw, as in 'geol hold'.",
	"Enter로 던지세요. 직접 던졌다면 '걸 보류'처럼 입력하세요."},
{"press Enter to throw again (or 'geol hold'), or type a piece.",
	"Enter(또는 '걸 보류')로 더 던지거나 말 번호를 입력하세요."},
{"Player %d (%c): %s",
	"플레이어 {1}({2}): {3}"},
{"%c threw %s.",
	"{1}의 결과: {2}."},
{"%c threw off the mat.",
	"{1}의 결과: 낙."},
{"this board's stations are start, R1 to R%d, S1a to S%db, C and end",
	"이 판의 칸은 start, R1~R{1}, S1a~S{2}b, C, end입니다"},
{"each player has %d pieces",
	"말은 한 사람에 {1}개입니다"},
{"player %d is on that station; two players cannot share one",
	"그 칸에는 플레이어 {1}의 말이 있습니다. 두 플레이어가 한 칸에 있을 수는 없습니다"},
{"player %d would have won already; at least one piece must not be at end",
	"플레이어 {1}의 말이 모두 나서 이미 끝난 판입니다. 적어도 하나는 end가 아니어야 합니다"},
{"the fields of a position are p1= to p4=, next=, throws= and winner=",
	"position의 항목은 p1=부터 p4=까지, next=, throws=, winner=입니다"},
{"this game has %d players",
	"이 게임의 플레이어는 {1}명입니다"},
{"next must be a number from %d to %d",
	"next 값은 {1}부터 {2}까지의 수여야 합니다"},
{"a position is of a game that is not over, so winner must be none",
	"position은 끝나지 않은 판을 나타내므로 winner는 none이어야 합니다"},
{"%s must be a number from %llu to %llu",
	"{1} 값은 {2}부터 {3}까지의 수여야 합니다"},
{"a position has each field at most once",
	"position의 각 항목은 한 번만 적을 수 있습니다"},
{"a station follows its player's field, as in p1=R5,C",
	"칸 이름은 p1=R5,C처럼 플레이어 항목 뒤에 적습니다"},
{"a number is a piece, and follows a throw, as in 'gae 1'",
	"숫자는 말 번호이므로 '개 1'처럼 윷 결과 뒤에 적습니다"},
{"a number is a piece, and follows a throw, as in 'gae 1'; settings are written sides=5 players=2 pieces=4",
	"숫자는 말 번호이므로 '개 1'처럼 윷 결과 뒤에 적습니다. 설정은 sides=5 players=2 pieces=4처럼 적습니다"},
{"long ends a move, as in 'gae 1 long'",
	"long은 '개 1 long'처럼 이동의 맨 끝에 적습니다"},
{"for that board write the header 'yutnori sides=%d'",
	"그 판을 쓰려면 'yutnori sides={1}' 헤더를 적으세요"},
{"a piece must be a number from %d to %d",
	"말 번호는 {1}부터 {2}까지의 수여야 합니다"},
{"it is %c's go, so the pieces are %c1 to %c%d",
	"지금은 {1} 차례이므로 말은 {2}1부터 {3}{4}까지입니다"},
{"piece %d is at end, so it cannot move; try piece %d",
	"{1}번 말은 이미 나서 움직일 수 없습니다. {2}번 말을 써 보세요"},
{"piece %d is at start, so it cannot move back; try piece %d",
	"{1}번 말은 아직 판에 없어 뒤로 갈 수 없습니다. {2}번 말을 써 보세요"},
{"the long way needs forks=free in the header",
	"먼 길로 가려면 헤더에 forks=free 설정이 필요합니다"},
{"only a written throw that goes forward may take the long way",
	"먼 길은 직접 적은 결과로 앞으로 갈 때만 고를 수 있습니다"},
{"the long way starts on a fork, and that piece is at %s",
	"먼 길은 갈림길에서만 고를 수 있는데, 그 말은 {1} 칸에 있습니다"},
{"player %d has no throw left; move by a held result",
	"플레이어 {1}에게는 던질 기회가 남아 있지 않습니다. 보류한 결과로 말을 움직이세요"},
{"at most %d results may be held; use one",
	"결과는 {1}개까지만 보류할 수 있습니다. 하나를 쓰세요"},
{"under backdos=off there is no back-do; that throw is a do",
	"backdos=off에서는 빽도가 없습니다. 그 결과는 도입니다"},
{"a held result cannot be held again; use moves a piece by it",
	"보류한 결과를 다시 보류할 수는 없습니다. use는 그 결과로 말을 움직입니다"},
{"use takes a result that player %d holds, as after 'mo hold'",
	"use 뒤에는 플레이어 {1}의 보류한 결과가 와야 합니다 (예: 'mo hold' 다음에 'use mo')"},
{"a player's stations are given after the word position, on its line",
	"말의 위치는 position 뒤에, 같은 줄에 적습니다"},
{"it is player %d's go (yut, mo and a capture earn a throw)",
	"지금은 플레이어 {1} 차례입니다 (윷, 모가 나오거나 말을 잡으면 한 번 더 던집니다)"},
{"--strict allows no entry after the win",
	"--strict에서는 승부가 난 뒤에 입력이 올 수 없습니다"},
{"a position has fields such as p1=R5,C and next=2; stations are written as the board shows them",
	"position에는 p1=R5,C나 next=2 같은 항목을 적습니다. 칸 이름은 판에 보이는 대로 적으세요"},
{"nothing is held; press Enter to throw",
	"쓸 결과가 없습니다. Enter를 눌러 윷을 던지세요"},
{"a piece's number belongs here",
	"여기에는 말 번호가 와야 합니다"},
{"that word belongs under the header yutnori",
	"이 단어는 yutnori 헤더 아래에서 씁니다"},
{"  Enter       throw the sticks\n"
	"  1, or A1    move that piece by the oldest throw that you hold\n"
	"  gae 2       move piece 2 by your gae, if you hold several throws\n"
	"  1 long      with forks=free: pass up the short cut\n"
	"  geol hold   with real sticks: say what you threw, and then choose a piece.\n"
	"              'geol' alone moves your first piece at once; 'nak' is a foul\n"
	"  hint        show each move's chance of winning\n"
	"  position p1=C,R5 p2=R1 next=2    set up the board\n",
	"  Enter       윷 던지기\n"
	"  1 또는 A1   가장 먼저 나온 결과로 그 말 움직이기\n"
	"  개 2        결과가 여럿일 때, 개로 2번 말 움직이기\n"
	"  1 long      forks=free일 때, 지름길 대신 먼 길로 가기\n"
	"  걸 보류     실제 윷을 던질 때: 결과를 먼저 알리고, 그다음에 말 고르기.\n"
	"              '걸'만 입력하면 첫 번째 말이 바로 움직입니다. '낙'도 됩니다\n"
	"  힌트        수마다 이길 확률 보기\n"
	"  position p1=C,R5 p2=R1 next=2    원하는 판에서 시작하기\n"},
{"entries are backdo|do|gae|geol|yut|mo|random [PIECE|hold], use, hint, autoplay",
	"쓸 수 있는 입력은 빽도|도|개|걸|윷|모|random [말 번호|hold], use, hint, autoplay입니다"},
{"  position p1=C p2=R1  # if you like, start from any board\n"
	"  gae 1       # move piece 1 by a throw: backdo -1, do 1, gae, geol, yut, mo 5\n"
	"  p2 mo hold  # check whose go it is; throw, and keep the result\n"
	"  use mo 1    # move by a held result\n"
	"  hint        # list the moves, each with its chance of winning\n"
	"  random 2    # throw at random; yut, mo and a capture earn another throw\n"
	"  autoplay    # play on until somebody has every piece past home\n",
	"  position p1=C p2=R1  # 원하는 판에서 시작할 수도 있습니다\n"
	"  gae 1       # 결과만큼 1번 말 이동: 빽도 -1, 도 1, 개, 걸, 윷, 모 5\n"
	"  p2 mo hold  # 누구 차례인지 확인하고, 던진 결과를 보류\n"
	"  use mo 1    # 보류한 결과로 이동\n"
	"  hint        # 둘 수 있는 수와 이길 확률\n"
	"  random 2    # 무작위로 던지기. 윷, 모가 나오거나 잡으면 한 번 더 던집니다\n"
	"  autoplay    # 누군가의 말이 모두 날 때까지 자동 진행\n"},
{"a line ends after its ten dice",
	"한 줄은 주사위 열 개로 끝나야 합니다"},
{"dice that are written together must be ten digits, each 1 to 5",
	"붙여 쓴 주사위는 1부터 5까지의 숫자 열 개여야 합니다"},
{"each of a line's ten dice must be a number from %d to %d",
	"한 줄의 주사위 열 개는 각각 {1}부터 {2}까지의 수여야 합니다"},
{"a case is a line of ten dice, each 1 to 5",
	"케이스는 주사위 열 개(각각 1~5)를 적은 한 줄입니다"},
{"  1 2 3 4 1 2 3 4 1 2  # ten dice; the answer is the best score\n",
	"  1 2 3 4 1 2 3 4 1 2  # 주사위 열 개. 답은 얻을 수 있는 최고 점수\n"},
{"ten dice need --problem 17825",
	"주사위 열 개라면 --problem 17825 옵션이 필요합니다"},
{"turn %d of %d needs a throw: four characters, each 0 or 1",
	"{2}턴 중 {1}번째 턴의 윷이 필요합니다. 0과 1로 된 네 글자를 적으세요"},
{"--strict allows at most %d throws",
	"--strict에서는 윷을 {1}번까지만 던질 수 있습니다"},
{"a line holds one throw",
	"한 줄에는 윷 하나만 적습니다"},
{"a case is ten turns of throws such as 0110, one to a line",
	"케이스는 열 턴이며, 0110 같은 윷을 한 줄에 하나씩 적습니다"},
{"  1111  # a throw's steps are its zeros, or 5; a 4 or a 5 earns another throw\n"
	"  0001\n"
	"  0011\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111  # the tenth turn is over: WIN if the piece is past home\n",
	"  1111  # 0의 개수만큼(없으면 5칸) 이동. 4칸이나 5칸이면 한 번 더 던집니다\n"
	"  0001\n"
	"  0011\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111\n"
	"  0111  # 열 번째 턴이 끝났을 때 말이 났으면 WIN\n"},
{"move %llu of %llu needs a piece: A to D, or a to d",
	"이동 {2}번 중 {1}번째의 말(A~D 또는 a~d)이 필요합니다"},
{"that piece is at end, so it cannot move",
	"그 말은 이미 나서 움직일 수 없습니다"},
{"a piece is followed by its throw: four letters, each F or B",
	"말 뒤에는 F와 B로 된 네 글자가 와야 합니다"},
{"the case ends after as many moves as its count",
	"케이스는 처음에 적은 횟수만큼 이동하고 끝나야 합니다"},
{"the count of moves must be a number from 1 to %llu",
	"이동 횟수는 1부터 {1}까지의 수여야 합니다"},
{"a case is a count, then that many moves such as 'A FBBF'",
	"케이스는 이동 횟수와, 그 수만큼의 'A FBBF' 같은 이동입니다"},
{"  2       # how many moves; the answer is a picture of the board\n"
	"  A FBBF  # a piece (A to D against a to d); its steps are its Fs, or 5\n"
	"  c BBBB\n",
	"  2       # 이동 횟수. 답은 윷판 그림\n"
	"  A FBBF  # 말(A~D 팀과 a~d 팀)과 윷. F의 개수만큼(없으면 5칸) 이동\n"
	"  c BBBB\n"},
{"each of a line's four sticks must be 0 or 1",
	"한 줄의 윷짝 네 개는 각각 0 또는 1이어야 합니다"},
{"a line ends after its four sticks",
	"한 줄은 윷짝 네 개로 끝나야 합니다"},
{"a case is a line of four sticks, each 0 or 1",
	"케이스는 윷짝 네 개(각각 0 또는 1)를 적은 한 줄입니다"},
{"  0 1 0 1  # four sticks: one to four zeros are A to D, and none is E\n",
	"  0 1 0 1  # 윷짝 네 개. 0이 한 개부터 네 개까지면 A~D, 없으면 E\n"},
{"a setting is written key=value",
	"설정은 key=value 꼴로 적습니다"},
{"%s must be %s or %s",
	"{1} 값은 {2}, {3} 중 하나여야 합니다"},
{"%s has no settings",
	"{1} 게임에는 설정이 없습니다"},
{"the settings, each at most once, are: %s",
	"설정은 다음 중에서 한 번씩만 적을 수 있습니다: {1}"},
{"a header starts with one of %s",
	"헤더는 다음 중 하나로 시작합니다: {1}"},
{"found %s=%llu; it may not exceed %s",
	"{1}={2} 부분: {3} 값보다 클 수 없습니다"},
{"%s (# makes the line a comment)",
	"{1} (줄 앞에 #을 붙이면 주석이 됩니다)"},
{"this line looks like data, but does not start as a case does",
	"이 줄은 데이터처럼 보이지만 케이스의 첫 줄 형식이 아닙니다"},
{"this looks like a header's setting",
	"헤더의 설정처럼 보입니다"},
{"this looks like part of a case, but no case is open",
	"케이스의 일부처럼 보이지만 시작된 케이스가 없습니다"},
{"--strict skips no line",
	"--strict에서는 어떤 줄도 건너뛰지 않습니다"},
{"this looks like a case after a '#'; give it its own line",
	"'#' 뒤에 케이스가 있는 것 같습니다. 케이스는 새 줄에 적으세요"},
{"this line may hold a case's data, but does not start as a case does",
	"이 줄에 케이스의 데이터가 들어 있는 것 같은데, 케이스의 첫 줄 형식이 아닙니다"},
{"these lines look like one case, which must be on one line",
	"이 줄들은 케이스 하나처럼 보입니다. 케이스는 한 줄에 적어야 합니다"},
{"problem %s needs the header '%s'",
	"{1}번 문제에는 '{2}' 헤더가 필요합니다"},
{"the %s header before it has no case",
	"그 앞의 {1} 헤더에 케이스가 없습니다"},
{"%s (# starts a comment)",
	"{1} (주석은 #으로 시작합니다)"},
{"quit must be last on its line",
	"quit은 줄의 맨 끝에 와야 합니다"},
{"a case is missing (%s), or a header: %s",
	"케이스가 없습니다 ({1}). 다른 게임이라면 헤더를 적으세요: {2}"},
{"the first line counts %s%s cases; the file has %llu",
	"첫 줄에 적힌 케이스 수는 {1}{2}개인데 파일에는 {3}개만 있습니다"},
{"there is nothing to take back",
	"무를 수가 없습니다"},
{"(type help for the commands, or quit)",
	"(명령을 보려면 '도움말', 끝내려면 '종료')"},
{"Also: undo (your last line), board (draw it again), restart, quit.",
	"그 밖의 명령: 무르기(마지막 줄 취소), 판(다시 그리기), 다시(새 게임), 종료"},
{"Type a case like that, line by line. Also: restart, quit.",
	"위와 같은 케이스를 한 줄씩 입력하세요. 그 밖의 명령: 다시, 종료"},
{"Type here: %s.",
	"여기에 입력하세요. {1}."},
{" error: ",
	" 오류: "},
{"%.3000s: %s; to choose a game, put --header before it",
	"{1}: {2}. 게임을 고르려면 그 앞에 --header를 붙이세요"},
{"if the first line names the problem, give --problem %s",
	"첫 줄이 문제 번호라면 --problem {1} 옵션을 주세요"},
{"the skipped line %s may be a misspelt header",
	"건너뛴 {1} 줄은 철자가 틀린 헤더일 수 있습니다"},
{"usage: solver [OPTION...] [FILE...]\n"
	"  --header TEXT  the header that each file starts under\n"
	"  --problem ID   that problem's header\n"
	"  --case N       print only the Nth case, and stop there\n"
	"  --plain        print each case in its plain form, in place of its answer\n"
	"  --numbered     put #1, #2, ... before the answers\n"
	"  --strict       refuse what the judge's statement forbids, and skip no line\n"
	"  --trace        show each move\n"
	"  --draw         show the final board; with --trace, each turn's\n"
	"  --play         play at the terminal\n"
	"  --lang ko|en   the language of messages and prompts\n"
	"  --help, -h, --version\n",
	"사용법: solver [OPTION...] [FILE...]\n"
	"  --header TEXT  각 파일을 읽기 시작할 때 적용할 헤더\n"
	"  --problem ID   그 문제의 헤더를 적용\n"
	"  --case N       N번째 케이스만 출력하고 종료\n"
	"  --plain        답 대신 각 케이스를 기본 형식으로 출력\n"
	"  --numbered     답 앞에 #1, #2, ... 붙이기\n"
	"  --strict       문제의 조건에 어긋난 입력을 거부하고, 줄을 건너뛰지 않기\n"
	"  --trace        이동을 하나하나 보여 주기\n"
	"  --draw         마지막 판 그리기. --trace와 함께 쓰면 턴마다 그리기\n"
	"  --play         터미널에서 직접 하기\n"
	"  --lang ko|en   메시지와 안내문의 언어\n"
	"  --help, -h, --version\n"},
{"only key=value settings may follow the game's name",
	"게임 이름 뒤에는 key=value 설정만 올 수 있습니다"},
{"%s lacks its value; see solver --help",
	"{1} 옵션에 값이 없습니다. solver --help를 보세요"},
{"'%.40s' is unknown; see solver --help",
	"알 수 없는 옵션입니다: '{1}'. solver --help를 보세요"},
{"this build has only English; `make` builds one with Korean too",
	"이 빌드에는 영어만 들어 있습니다. `make`로 빌드하면 한국어도 들어갑니다"},
{"--lang must be ko or en, not '%.40s'",
	"--lang 값은 ko 또는 en이어야 합니다 (받은 값: '{1}')"},
{"--problem must be one of %s, not '%.40s'",
	"--problem 값은 {1} 중 하나여야 합니다 (받은 값: '{2}')"},
{"--case must be a number from 1 up, not '%.40s'",
	"--case 값은 1 이상의 수여야 합니다 (받은 값: '{1}')"},
{"--play cannot go with --plain or --case",
	"--play는 --plain이나 --case와 함께 쓸 수 없습니다"},
{"--case %llu is past the last case, which is %llu",
	"{1}번 케이스는 없습니다. 마지막 케이스는 {2}번입니다"},
