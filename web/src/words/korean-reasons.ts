import type { Phrase } from "./reasons";

/** What may end or open any reason. */
const frames: Phrase[] = [
  ["{} (for several boards, use --batch)", "{1}"],
  [
    "{}; for any other set, list its dominoes with --set",
    "{1}. 다른 세트라면 ‘세트와 단서’에 도미노를 적으세요",
  ],
  ["{}; the pips would fit {}", "{1}. ‘세트와 단서’를 다음과 같이 정하면 맞습니다: {2}"],
  ["at rows[{}][{}], {}", "rows[{1}][{2}]: {3}"],
  ["in the rules, at {}: {}", "규칙 {1}: {2}"],
];

const grids: Phrase[] = [
  ["found no board", "보드가 없습니다"],
  [
    "found a row of {}, expected {} like the board's first row",
    "이 행은 {1}인데, 첫 행은 {2}칸입니다",
  ],
  [
    "found a row of {}, expected {} like the rows below",
    "이 행은 {1}인데, 아래 행들은 {2}칸입니다",
  ],
  [
    "found a row of {}, expected {} as the header says",
    "이 행은 {1}인데, 머리글에는 {2}칸이라고 적혀 있습니다",
  ],
  [
    "found another row, but the header on line {} says {}",
    "{1}번째 줄의 머리글은 {2}인데, 행이 더 있습니다",
  ],
  [
    "found {}, expected a row: if another board starts here, use --batch",
    "{1} 대신 행이 와야 합니다. 다른 보드가 시작된다면 위에 빈 줄을 넣으세요",
  ],
  [
    "blank lines part the rows into blocks{}",
    "빈 줄 때문에 여러 보드로 보입니다. 빈 줄을 지우세요",
  ],
  [
    "the header says {} of {}, but the board has {} of {}",
    "머리글은 {1} {2}인데, 보드는 {3} {4}칸입니다",
  ],
  [
    "the header says {}, expected the top pip ({}), the number of pips ({}) or a side ({} or {})",
    "머리글 {1} 대신 가장 큰 숫자({2}), 숫자의 가짓수({3}), 변의 길이({4} 또는 {5}) 중 하나가 와야 합니다",
  ],
  ["found two lines of numbers{}", "머리글은 한 줄이어야 합니다. 보드의 개수라면 지우세요"],
  ["found a header, expected a board after it", "머리글 뒤에 보드가 없습니다"],
  ["found {} and no board: a row holds {}", "{1}만 있고 보드가 없습니다. 행에 쓸 수 있는 것: {2}"],
  [
    "found two kinds of separator{}",
    "구분자가 두 가지라서 여러 행이거나 소수점일 수 있습니다. 정수만 쓰고 구분자를 하나로 맞추세요",
  ],
  [
    "found {}, which may be a title or a mistyped row: mend the row, or start the line with {}, or quote each name of a column",
    "제목인지 잘못 쓴 행인지 알 수 없습니다: {1}. 행을 고치거나, 줄 앞에 {2} 문구를 붙이세요",
  ],
  [
    "found {}, which may be a board or a mistyped row{}",
    "보드인지 잘못 쓴 행인지 알 수 없습니다: {1}. 행을 고치거나, 다음 보드 위에 제목을 쓰세요",
  ],
  [
    "found an empty row, which may be a row of holes or a blank line: write {} for each hole{}",
    "구멍만 있는 행인지 빈 줄인지 알 수 없습니다. 구멍마다 {1} 기호를 쓰거나 줄을 비우세요",
  ],
  [
    "found only 1 and .{}",
    "1과 점만 있어서 점이 빈칸인지 0인지 알 수 없습니다. 구멍은 0으로 쓰거나, 빈칸을 한 기호로 맞추세요",
  ],
  [
    "found rows such as 1.0{}",
    "1.0 같은 행이 수 하나인지 여러 칸인지 알 수 없습니다. 정수로 쓰거나 칸 사이를 띄우세요",
  ],
  [
    "found a line that may be a row or the numbers of the columns{}",
    "행인지 열 번호인지 알 수 없습니다. 열과 행의 번호를 지우거나, 다른 행과 같은 모양으로 쓰세요",
  ],
  [
    "found a first row that is not written as the next is{}",
    "첫 행의 구분자가 다음 행과 다릅니다. 제목이라면 낱말을 넣으세요",
  ],
  ["found {}, expected the row's number first{}", "행은 그 번호로 시작해야 합니다: {1}"],
  [
    "found a {}, which cannot be read{}",
    "읽을 수 없는 형식입니다({1}). 한 줄에 한 행씩 텍스트로 저장하세요",
  ],
  [
    "found '...' where cells were left out{}",
    "'...' 자리에 칸이 빠져 있습니다. 배열 전체를 출력하세요",
  ],
  [
    "found {}, which may mean a hole or a wall{}",
    "{1}만으로는 구멍인지 벽인지 알 수 없습니다. 구멍은 0, 벽은 #으로 쓰세요",
  ],
  [
    "found {}, which may hold a board{}",
    "읽을 수 없는 형식입니다: {1}. 보드는 한 줄에 따로 쓰고, 제목은 탭 뒤에 쓰세요",
  ],
  ["found a domino puzzle, expected a board for pieces", "체스 보드가 아니라 도미노 퍼즐입니다"],
  ["the text is in another encoding{}", "UTF-8이 아닌 글자가 있습니다"],
];

const lists: Phrase[] = [
  ["expected ')' after the board", "보드 뒤에 ')'가 와야 합니다"],
  [
    "found {} after the board, expected the end of the line",
    "보드 뒤에 불필요한 내용이 있습니다: {1}",
  ],
  ['found "rows" twice in the JSON', 'JSON에 "rows"가 두 번 나옵니다'],
  ['found {} outside "rules"{}', '{1} 키가 "rules" 밖에 있습니다. 안으로 옮기거나 이름을 바꾸세요'],
  ['found {} as "rules", expected an object', '"rules"는 객체여야 합니다: {1}'],
  ["found {} twice in the rules", "규칙에 {1} 키가 두 번 나옵니다"],
  ["found one list of cells{}", "칸의 목록 하나가 아니라 행의 목록이어야 합니다"],
  ["found no rows in the JSON{}", 'JSON에 "rows": [[...], ...]가 없습니다'],
  ["found {} as the title, expected a string", "제목은 문자열이어야 합니다: {1}"],
  [
    "found {} at rows[{}], expected an array of cells",
    "rows[{2}]에는 {1} 대신 칸의 배열이 와야 합니다",
  ],
  ["found a number in the JSON that is too large", "JSON의 수가 너무 큽니다"],
  [
    "found {} in row {}, expected {} like the board's first row",
    "{2}행은 {1}인데, 첫 행은 {3}칸입니다",
  ],
  ["found an empty row, expected cells", "행에 칸이 없습니다"],
  ["found an empty list, expected cells", "목록에 칸이 없습니다"],
  ["found no rows, expected a list of them", "행이 없습니다"],
  ["found no {} to close this bracket", "이 괄호를 닫는 {1} 기호가 없습니다"],
  ["found ',', expected a value before it", "쉼표 앞에 값이 없습니다"],
  ["found a quotation that does not end", "따옴표가 닫히지 않았습니다"],
];

const gameIds: Phrase[] = [
  [
    "found more cells than the {} of {} that the ID gives",
    "ID의 크기({1} {2}열)보다 칸이 많습니다",
  ],
  ["found {}, expected {} for {} of {}", "{3} {4}열에는 {2}칸이 필요한데, {1}만 있습니다"],
  ["found only a size{}", "크기만 있습니다. ':'와 숫자가 있는 게임 ID가 필요합니다"],
  ["found a random seed{}", "난수 시드에는 보드가 없습니다. ':'가 있는 게임 ID가 필요합니다"],
  ["found a saved game of {}, expected Dominosa", "Dominosa가 아닌 게임의 저장 파일입니다: {1}"],
  ["found a saved game with no board{}", "저장 파일에 보드가 없습니다"],
];

const sets: Phrase[] = [
  [
    "the board has {}, which fits no domino set: expected {}",
    "{1}에 맞는 도미노 세트가 없습니다. 필요한 칸 수: {2}",
  ],
  [
    "the board has {}, expected {} for a set of {}",
    "도미노 {3}개에는 {2}칸이 필요한데, {1}가 있습니다",
  ],
  ["the board has {}, expected {}", "{1}가 있습니다. 필요한 칸 수: {2}"],
  [
    "found the pip {}, expected {} to {}: a double-{} set has {}, and this board has {}",
    "{1} 대신 {2}부터 {3}까지의 숫자가 와야 합니다. 더블-{4} 세트의 숫자는 {5}인데, 이 보드에는 {6}가지가 있습니다",
  ],
  ["found the pip {}, expected 0 to {}", "{1} 대신 0부터 {2}까지의 숫자가 와야 합니다"],
  [
    "found the pip {}, which no domino of the set has",
    "세트의 어느 도미노에도 없는 숫자입니다: {1}",
  ],
  ["a pip cannot be {}", "쓸 수 없는 숫자입니다: {1}"],
  ["a set has from 1 to {} copies, and not {}", "벌 수는 1부터 {1}까지여야 합니다: {2}"],
  ["the set is to have no doubles, but it lists {}", "더블이 없는 세트에 {1} 도미노가 있습니다"],
  ["the board's own rules have one set{}", "보드의 rules와 ‘세트와 단서’의 세트가 서로 다릅니다"],
  [
    "there is no such rule{}",
    "없는 규칙입니다. copies, no_doubles, set, given, walls 중에서 쓰세요",
  ],
  ["the given dominoes {} and {} overlap", "주어진 도미노 {1}, {2}의 자리가 겹칩니다"],
  ["the given domino {} lies across a wall", "주어진 도미노 {1}의 자리에 벽이 있습니다"],
  ["the {} is off the board", "{1}의 자리가 보드 밖입니다"],
  ["the {} is not on two neighbouring cells", "{1}의 두 칸이 이웃하지 않습니다"],
  ["the {} is on a hole", "{1}의 자리에 구멍이 있습니다"],
];

const limits: Phrase[] = [
  ["{}past the limit of {}", "입력이 한도를 넘습니다"],
  ["{}more than the limit of {}", "머리글로 읽으면 크기가 한도를 넘습니다"],
  ["the board has more pips than the limit{}", "보드가 한도보다 큽니다"],
  ["a board has 1 to {} cells, so it cannot be {}", "보드는 1칸부터 {1}칸까지여야 합니다: {2}"],
  ["a board has at most {} cells with holes", "보드는 {1}칸까지여야 합니다"],
  ["a set has at most {} distinct pips", "세트의 숫자는 {1}가지까지여야 합니다"],
];

const parts: Phrase[] = [
  ["found {}, expected {}", "{1} 대신 다음이 와야 합니다: {2}"],
  ["a pip (a whole number) or a hole (# or .)", "숫자(정수) 또는 구멍(# 또는 .)"],
  ["1 or . (free), 0 (hole), or #, *, X or x (wall)", "빈칸(1 또는 .), 구멍(0), 벽(#, *, X, x)"],
  ["a digit, or a pip in brackets", "한 자리 숫자나 대괄호 안의 숫자"],
  ["a pip in hexadecimal, or g to z for holes", "16진수 숫자나 구멍(g부터 z)"],
  ["a value like those before it", "앞과 같은 종류의 값"],
  ["a row in brackets", "괄호로 묶은 행"],
  ["the order of the set", "세트의 크기"],
  ["the width", "너비"],
  ["the height", "높이"],
  ["the end", "입력의 끝"],
  ["valid JSON", "올바른 JSON"],
  ["an array", "배열"],
  ["an object", "객체"],
  ["a list", "목록"],
  ["a whole number", "정수"],
  ["a domino such as {}", "{1} 같은 도미노"],
  ["two cells such as {}, counting from 1", "{1} 같은 두 칸(1부터 셉니다)"],
  ["two pips, such as {}", "{1} 같은 두 숫자"],
  ["two cells, such as {}", "{1} 같은 두 칸"],
  ["a cell, such as {}", "{1} 같은 칸"],
  ["given domino {}", "주어진 도미노 {1}"],
  ["wall {}", "벽 {1}"],
  ["{}, or {}", "{1} 또는 {2}"],
  ["{} or {}", "{1} 또는 {2}"],
  ["--copies {} --no-doubles", "더블 없이 {1}벌"],
  ["--copies {}", "{1}벌"],
  ["--no-doubles", "더블 없음"],
  ["one full set", "온전한 한 벌"],
  ["{} ({})", "{1}({2})"],
  ["{} without doubles", "더블 없는 {1}"],
  ["a double-{} set", "더블-{1} 한 벌"],
  ["{} double-{} sets", "더블-{2} {1}벌"],
  ["double-{}", "더블-{1}"],
  ["{} distinct pip{}", "{1}가지"],
  ["{} pip cell{}", "숫자 칸 {1}개"],
  ["{} cell{}", "{1}칸"],
  ["{} row{}", "{1}행"],
];

export const koreanReasons = [frames, grids, lists, gameIds, sets, limits, parts].flat();
