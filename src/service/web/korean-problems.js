// Each problem in Korean, by its reason or else its code, with the facts that its members give.

/** @param {number | undefined} count */
const number = (count) => count?.toLocaleString('ko');

/**
 * The subject of a sentence: what the server quoted, if anything.
 * @param {string | undefined} text
 */
const part = (text) => (text ? `‘${text}’ 부분은` : '이 내용은');

const AS_JSON = '[[2,0],[4,4]]처럼 JSON으로 적어 주세요.';
const TOTAL = '모든 블록의 합은 2^48 이하여야 합니다.';

/** @type {typeof import('./english.js').english.problems} */
export const koreanProblems = {
  no_answer: () => '서버가 응답하지 않습니다. 서버가 켜져 있는지 확인해 주세요.',
  overloaded: () => '서버가 바쁩니다. 잠시 후 다시 시도해 주세요.',
  draining: () => '서버가 종료되는 중입니다. 잠시 후 다시 시도해 주세요.',
  out_of_memory: () => '서버의 메모리가 부족합니다. 잠시 후 다시 시도해 주세요.',
  body_too_large: ({ limit }) => `내용이 너무 깁니다. ${number(limit)}바이트까지 보낼 수 있습니다.`,

  invalid_json: ({ text }) => `${part(text)} JSON 문법에 맞지 않거나 중간에 잘렸습니다.`,
  missing_member: () => '보드를 찾을 수 없습니다.',
  unknown_option: ({ text }) => `${part(text)} 알 수 없는 항목입니다.`,
  repeated_option: ({ text }) => `${part(text)} 두 번 나옵니다. 하나만 남겨 주세요.`,
  invalid_option: ({ pointer, limit }) => `${part(pointer?.split('/').at(-1))} 값이 올바르지 않습니다.${limit ? ` 한도는 ${number(limit)}입니다.` : ''}`,

  invalid_tile: ({ text }) => `${part(text)} 블록이 아닙니다. 칸을 비우거나 2의 거듭제곱을 넣어 주세요.`,
  tile_too_large: () => `이 블록은 너무 큽니다. ${TOTAL}`,
  exponent: ({ text }) => `${part(text)} 블록이 아닙니다. 지수라면 블록의 값(${2 ** Number(text)})을 적어 주세요.`,
  not_exponent: ({ text, limit }) => `${part(text)} 지수가 아닙니다. 0~${limit}의 정수를 적어 주세요.`,
  packed: ({ text }) => `${part(text)} 16진수로 압축한 보드 같습니다. 블록의 값을 네 줄로 적어 주세요.`,

  limit_exceeded: ({ limit }) => `서버가 허용하는 한도${limit ? `(${number(limit)})` : ''}를 넘었습니다.`,
  sum_too_large: () => `이 블록까지 더하면 너무 큽니다. ${TOTAL}`,
  too_many_values: ({ limit }) => `값이 너무 많습니다. ${number(limit)}개까지 보낼 수 있고, 보드는 64행 64열까지 가능합니다.`,
  too_many_rows: ({ limit }) => `보드는 ${limit}행까지 가능합니다.`,
  too_many_columns: ({ limit }) => `보드는 ${limit}열까지 가능합니다.`,

  invalid_board: () => `보드가 없거나 형태가 올바르지 않습니다. ${AS_JSON}`,
  not_square: ({ found }) => `${found}칸으로는 정사각형을 만들 수 없습니다. ${AS_JSON}`,
  nesting: () => '칸이 올 자리에 목록이 있습니다. 보드는 행의 목록이고, 행은 숫자의 목록입니다.',
  saved_game: () => '게임의 저장 데이터가 손상되었거나 형태가 다릅니다.',
  game_over: () => '저장된 게임이 없습니다. 원작 게임은 게임이 끝나면 저장 데이터를 지웁니다.',
  ragged_rows: ({ found, expected }) => `이 행은 ${found}칸인데 첫 행은 ${expected}칸입니다. 모든 행의 칸 수가 같아야 합니다.`,

  size_mismatch: () => '첫 줄의 크기와 실제 보드의 크기가 다릅니다.',
  rows: ({ found, expected }) => `첫 줄의 크기는 ${expected}인데 보드는 ${found}행입니다.`,
  cells: ({ found, expected }) => `첫 줄의 크기는 ${expected}인데 이 행은 ${found}칸입니다.`,
  size_line: ({ text }) => `${part(text)} 크기가 될 수 없습니다. 크기는 1~64이며, 제목이라면 지워 주세요.`,
  extra_row: ({ text }) => `${part(text)} 첫 줄의 크기보다 많은 행입니다.`,
  declared: () => '선언한 배열의 크기와 값의 개수가 다릅니다.',

  unreadable_board: ({ text }) => (text ? `${part(text)} 보드로 읽을 수 없습니다.` : '보드가 끝나기 전에 내용이 끝납니다. 중간에 잘렸는지 확인해 주세요.'),
  not_row: ({ text }) => `${part(text)} 블록으로 된 행이 아닙니다. 고치거나 지워 주세요.`,
  workbook: () => '통합 문서나 압축 파일은 읽을 수 없습니다. 셀을 복사해서 붙여 넣어 주세요.',
  member: ({ text }) => `${part(text)} 칸이 올 자리에 있는 항목 이름입니다. 보드 하나만 남겨 주세요.`,
  option: ({ text }) => `${part(text)} 지우고, 이동 횟수는 설정에서 정해 주세요.`,
  code: ({ text }) => `${part(text)} 보드를 바꿀 수 있는 코드입니다. 값만 적어 주세요.`,
  trailing: ({ text }) => `${part(text)} 보드 뒤에 붙어 있습니다. 지워 주세요.`,
  lone_number: ({ text }) => `${part(text)} 보드에 속하지 않는 숫자입니다. 답이나 이동이라면 지워 주세요.`,
  part: ({ text }) => `${part(text)} 다른 행과 떨어져 있어 같은 보드인지 알 수 없습니다. ${AS_JSON}`,
  several_boards: ({ text }) => `${part(text)} 두 번째 보드의 시작입니다. 보드 하나만 남겨 주세요.`,

  ambiguous_board: () => `여러 가지로 해석될 수 있습니다. ${AS_JSON}`,
  thousands: ({ text }) => `${part(text)} 블록 하나인지 여러 칸인지 알 수 없습니다. 천 단위 쉼표를 빼 주세요.`,
  labels: () => '첫 행이나 첫 열이 블록인지 번호인지 알 수 없습니다. 번호라면 지워 주세요.',
  sizes: () => '첫 줄이 짧은 행인지 행과 열의 수인지 알 수 없습니다. 행을 채우거나 그 줄을 지워 주세요.',
  count: () => '첫 숫자가 보드의 개수인지 크기인지 알 수 없습니다. 개수라면 지워 주세요.',
  size_or_tile: () => `첫 숫자가 크기인지 블록인지 알 수 없습니다. ${AS_JSON}`,
  flat_or_row: () => `이 줄이 한 행인지 정사각형 전체인지 알 수 없습니다. ${AS_JSON}`,
  rows_or_flat: () => `목록이 보드의 행인지 각각의 보드인지 알 수 없습니다. ${AS_JSON}`,
  bullets: () => '줄표가 빈칸인지 글머리표인지 알 수 없습니다. 빈칸은 0으로 적어 주세요.',
  blank_cells: () => '공백 속에 빈칸이 있는지 알 수 없습니다. 빈칸은 0으로 적어 주세요.',
  blank_lines: () => `빈 줄이 보드를 나누는 것인지 알 수 없습니다. ${AS_JSON}`,
};
