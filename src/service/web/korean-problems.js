// Problems and notes in Korean. wording.js explains the tables.

/** @import { Sentences } from './wording.js' */

/**
 * A sentence about the text that the server quotes, and one for when it quotes none.
 * @param {string} complaint
 */
const quoting = (complaint) => [`‘{text}’ 부분은 ${complaint}`, `이 내용은 ${complaint}`];

const AS_JSON = '[[2,0],[4,4]]처럼 JSON으로 적어 주세요.';
const TOTAL = '모든 블록의 합은 2^48 이하여야 합니다.';
const LATER = '잠시 후 다시 시도해 주세요.';
const CHECK = '보드를 확인해 주세요.';

/** @type {Sentences} Each code has a sentence that needs no fact. */
export const koreanProblems = {
  unknown: '서버가 요청을 받아들이지 않았습니다.',
  no_answer: '서버가 응답하지 않습니다. 서버가 켜져 있는지 확인해 주세요.',
  overloaded: `서버가 바쁩니다. ${LATER}`,
  draining: `서버가 종료되는 중입니다. ${LATER}`,
  out_of_memory: `서버의 메모리가 부족합니다. ${LATER}`,

  // The page's requests meet these only if a proxy changes them, or a cookie is huge.
  bad_request: '서버가 요청의 형식을 이해하지 못했습니다.',
  not_found: '서버에 그런 주소가 없습니다. 프록시 설정을 확인해 주세요.',
  method_not_allowed: '이 주소는 그런 방식의 요청을 받지 않습니다. 프록시 설정을 확인해 주세요.',
  url_too_long: '주소가 너무 깁니다.',
  headers_too_large: '요청 헤더가 너무 큽니다. 이 사이트의 쿠키를 지워 보세요.',
  unsupported_encoding: '서버는 압축된 요청을 받지 않습니다.',
  line_ends_missing: '줄바꿈이 사라져 행을 구분할 수 없습니다.',
  invalid_batch: '요청 목록의 형태가 올바르지 않습니다.',

  body_too_large: ['내용이 너무 깁니다. {limit}바이트까지 보낼 수 있습니다.', '내용이 너무 깁니다.'],
  empty_input: `보드가 없습니다. ${AS_JSON}`,
  board_not_in_command: '이 명령의 데이터에는 보드가 없습니다. 보드가 파일에 있다면 그 파일의 내용을 붙여 넣어 주세요.',
  invalid_json: quoting('JSON 문법에 맞지 않거나 중간에 잘렸습니다.'),
  missing_member: '보드를 찾을 수 없습니다.',
  unknown_option: quoting('알 수 없는 항목입니다.'),
  repeated_option: quoting('두 번 나옵니다. 하나만 남겨 주세요.'),
  invalid_option: [
    '‘{member}’ 값이 올바르지 않습니다. 한도는 {limit}입니다.',
    '‘{member}’ 값이 올바르지 않습니다.',
    '설정 값이 올바르지 않습니다.',
  ],
  two_budgets: '‘{text}’ 부분은 {found}인지 {expected}인지 알 수 없습니다. 점 없이 적어 주세요.',
  invalid_path: '이동 순서의 형태가 올바르지 않습니다. 보드만 남겨 주세요.',

  invalid_tile: quoting('블록이 아닙니다. 칸을 비우거나 2의 거듭제곱을 넣어 주세요.'),
  tile_too_large: `이 블록은 너무 큽니다. ${TOTAL}`,
  exponent: '‘{text}’ 부분은 블록이 아닙니다. 지수라면 블록의 값({tile})을 적어 주세요.',
  not_exponent: '‘{text}’ 부분은 지수가 아닙니다. 0~{limit}의 정수를 적어 주세요.',
  packed: quoting('16진수로 압축한 보드 같습니다. 블록의 값을 네 줄로 적어 주세요.'),

  limit_exceeded: ['서버가 허용하는 한도({limit})를 넘었습니다.', '서버가 허용하는 한도를 넘었습니다.'],
  sum_too_large: `이 블록까지 더하면 너무 큽니다. ${TOTAL}`,
  too_many_values: '값이 너무 많습니다. {limit}개까지 보낼 수 있고, 보드는 64행 64열까지 가능합니다.',
  too_many_rows: '보드는 {limit}행까지 가능합니다.',
  too_many_columns: '보드는 {limit}열까지 가능합니다.',
  too_many_moves: '이동이 너무 많습니다. {limit}번까지 가능합니다.',

  invalid_board: `보드가 없거나 형태가 올바르지 않습니다. ${AS_JSON}`,
  not_square: `{found}칸으로는 정사각형을 만들 수 없습니다. ${AS_JSON}`,
  nesting: '칸이 올 자리에 목록이 있습니다. 보드는 행의 목록이고, 행은 숫자의 목록입니다.',
  saved_game: '게임의 저장 데이터가 손상되었거나 형태가 다릅니다.',
  game_over: '저장된 게임이 없습니다. 원작 게임은 게임이 끝나면 저장 데이터를 지웁니다.',
  ragged_rows: [
    '이 행은 {found}칸인데 첫 행은 {expected}칸입니다. 모든 행의 칸 수가 같아야 합니다.',
    '모든 행의 칸 수가 같아야 합니다.',
  ],

  size_mismatch: '적힌 크기와 실제 보드의 크기가 다릅니다.',
  'size_mismatch.member': '‘{member}’ 값은 {expected}인데 보드의 한 변은 {found}칸입니다.',
  rows: '첫 줄의 크기는 {expected}인데 보드는 {found}행입니다.',
  cells: '첫 줄의 크기는 {expected}인데 이 행은 {found}칸입니다.',
  size_line: quoting('크기가 될 수 없습니다. 크기는 1~64이며, 제목이라면 지워 주세요.'),
  extra_row: quoting('첫 줄의 크기보다 많은 행입니다.'),
  declared: '선언한 배열의 크기와 값의 개수가 다릅니다.',

  unreadable_board: [
    '‘{text}’ 부분은 보드로 읽을 수 없습니다.',
    '여기부터 보드로 읽을 수 없습니다. 중간에 잘렸는지 확인해 주세요.',
  ],
  not_row: quoting('블록으로 된 행이 아닙니다. 보드만 남겨 주세요.'),
  left_out: quoting('출력할 때 칸이 생략되었다는 표시입니다. 보드 전체를 출력해 주세요.'),
  workbook: '통합 문서나 압축 파일은 읽을 수 없습니다. 셀을 복사해서 붙여 넣어 주세요.',
  'unreadable_board.member': quoting('칸이 올 자리에 있는 항목 이름입니다. 보드 하나만 남겨 주세요.'),
  option: quoting('지우고, 이동 횟수는 설정에서 정해 주세요.'),
  code: quoting('보드를 바꿀 수 있는 코드입니다. 값만 적어 주세요.'),
  trailing: quoting('보드 뒤에 붙어 있습니다. 지워 주세요.'),
  lone_number: quoting('보드에 속하지 않는 숫자입니다. 답이나 이동이라면 지워 주세요.'),
  part: quoting(`다른 행과 떨어져 있어 같은 보드인지 알 수 없습니다. ${AS_JSON}`),
  several_boards: '여기서 두 번째 보드가 시작되는데 첫 보드와 나눌 수 없습니다. 보드 하나만 남겨 주세요.',

  ambiguous_board: `여러 가지로 해석될 수 있습니다. ${AS_JSON}`,
  thousands: quoting('블록 하나인지 여러 칸인지 알 수 없습니다. 천 단위 쉼표를 빼 주세요.'),
  labels: '첫 행이나 첫 열이 블록인지 번호인지 알 수 없습니다. 번호라면 지워 주세요.',
  sizes: '첫 줄이 짧은 행인지 행과 열의 수인지 알 수 없습니다. 행을 채우거나 그 줄을 지워 주세요.',
  count: '첫 숫자가 보드의 개수인지 크기인지 알 수 없습니다. 개수라면 지워 주세요.',
  size_or_tile: `첫 숫자가 크기인지 블록인지 알 수 없습니다. ${AS_JSON}`,
  flat_or_row: `이 줄이 한 행인지 정사각형 전체인지 알 수 없습니다. ${AS_JSON}`,
  rows_or_flat: `목록이 보드의 행인지 각각의 보드인지 알 수 없습니다. ${AS_JSON}`,
  bullets: '줄표가 빈칸인지 글머리표인지 알 수 없습니다. 빈칸은 0으로 적어 주세요.',
  blank_cells: '공백 속에 빈칸이 있는지 알 수 없습니다. 빈칸은 0으로 적어 주세요.',
  blank_lines: `빈 줄이 보드를 나누는 것인지 알 수 없습니다. ${AS_JSON}`,
};

/** @type {Sentences} */
export const koreanNotes = {
  unknown: `붙여 넣은 내용은 여러 가지로 해석될 수 있습니다. ${CHECK}`,
  not_square: '정사각형이 아닌 {rows}행 {columns}열로 읽었습니다. 보드 옆의 다른 내용이 섞이지 않았는지 확인해 주세요.',
  skipped_line: `{line}번째 줄(‘{text}’)은 메모로 보고 건너뛰었습니다. ${CHECK}`,
  row: `{line}번째 줄(‘{text}’)은 건너뛰었지만 보드의 행일 수도 있습니다. ${CHECK}`,
  size: '{line}번째 줄(‘{text}’)과 달리 보드는 {rows}행 {columns}열입니다.',
  option: '{line}번째 줄(‘{text}’)은 건너뛰었습니다. 설정은 직접 정해 주세요.',
  ambiguous_layout: `{rows}행 {columns}열로 읽었지만 다르게 읽을 수도 있습니다. ${CHECK}`,
  labels: '첫 행이나 첫 열이 번호일 수도 있지만 블록으로 읽었습니다. 번호라면 빼고 붙여 넣어 주세요.',
  blank_cells: '공백 속에 빈칸이 있을 수도 있습니다. 그렇다면 빈칸을 0으로 적어 주세요.',

  block_overlaid: '{rows}행 {columns}열을 보드 위에 덮어썼고 나머지 블록은 그대로입니다. 보드 전체를 바꾸려면 첫 칸에 붙여 넣으세요.',
  line_overlaid: '{rows}행 {columns}열을 보드 위에 덮어썼고 나머지 블록은 그대로입니다.',
  options_left: '다음 설정은 가져오지 않았습니다: ‘{text}’',
  one_of_several: '붙여 넣은 보드 {limit}개 중 {found}번째입니다. 모두 예제 목록에 있습니다.',
  one_of_too_many: '{found}번째 보드입니다. 처음 {limit}개만 읽어서 예제 목록에 넣었습니다.',
};
