openapi: 3.1.0
info:
  title: maxtile
  version: 1.2.0
  summary: The largest tile reachable on a 2048 board where no new tile appears.
  description: |
    A move slides every tile as far as it goes. Two equal tiles that meet merge into their sum, once
    per move, and the pair nearest the wall merges first. No new tile appears.

    The **canonical path** is the shortest one that reaches the answer, and among those the first in
    the order left, right, up, down. A search that finishes returns it.

    A body's content decides how it is read, whatever its `Content-Type`. Only a form needs that
    header, which gives its boundary. The request schemas give the usual spellings. The service also
    reads member names in any case and without underscores, and cells such as `"2"`.

    Errors are RFC 9457 problems. An unknown path gives 404, and a wrong method 405 with `Allow`.
    Every `GET` route also answers `HEAD`. Later releases may add members to replies, and codes.
servers:
  - url: .
    description: Wherever this document is served.
security: []
tags:
  - name: boards
    description: Solving and replaying.
  - name: operations
    description: Probes, metrics and documents.

paths:
  /solve:
    post:
      operationId: solve
      tags: [boards]
      summary: Find the largest reachable tile, and the moves to it
      description: |
        Each option may be in the body or in the query, but not in both. A search that is stopped
        early still answers 200, with the best result so far. That happens when its time runs out,
        when the server stops, and when a full queue must make room for another client.
      parameters:
        - $ref: '#/components/parameters/MaxMoves'
        - $ref: '#/components/parameters/TimeLimit'
        - $ref: '#/components/parameters/Target'
        - $ref: '#/components/parameters/Shortest'
        - $ref: '#/components/parameters/FirstMoves'
        - $ref: '#/components/parameters/MinTile'
        - $ref: '#/components/parameters/SearchLimit'
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/Exponents'
        - $ref: '#/components/parameters/N'
        - $ref: '#/components/parameters/Size'
        - $ref: '#/components/parameters/RequestId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveInput'
            examples:
              simple:
                summary: Five moves
                value: {board: [[2, 2, 2], [4, 4, 4], [8, 8, 8]]}
              hints:
                summary: Any number of moves, with a hint for each direction
                value: {board: [[2, 2], [4, 0]], max_moves: unlimited, first_moves: true}
          text/plain:
            schema:
              $ref: '#/components/schemas/BoardText'
            example: "3\n2 2 2\n4 4 4\n8 8 8\n"
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SolveForm'
            example: {board: "2 2\n4 0\n", max_moves: unlimited}
      responses:
        '200':
          description: The best result found. `status` says whether it is proven.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
            text/event-stream:
              schema:
                description: |
                  With `Accept: text/event-stream`: server-sent events, each with one line of JSON.
                  `progress` is a true `Result` so far, with the forecast in `stats` once there is
                  one. The first comes within 100 ms. More come on each improvement (at most ten a
                  second) and at least once a second; a slow reader misses some. The last event is
                  a `result`, or a `problem`. The schema is that of an event's data.
                $ref: '#/components/schemas/Result'
        '400': {$ref: '#/components/responses/Unreadable'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '503': {$ref: '#/components/responses/Unavailable'}
        4XX: {$ref: '#/components/responses/Refused'}

  /batch:
    post:
      operationId: batch
      tags: [boards]
      summary: Solve up to 1,000 boards
      description: |
        Options in the query or a form are the defaults of every item. Each item's time limit counts
        from the batch's arrival, so the server's cap covers the whole batch.
      parameters:
        - $ref: '#/components/parameters/MaxMoves'
        - $ref: '#/components/parameters/TimeLimit'
        - $ref: '#/components/parameters/Target'
        - $ref: '#/components/parameters/Shortest'
        - $ref: '#/components/parameters/FirstMoves'
        - $ref: '#/components/parameters/MinTile'
        - $ref: '#/components/parameters/SearchLimit'
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/Exponents'
        - $ref: '#/components/parameters/N'
        - $ref: '#/components/parameters/Size'
        - $ref: '#/components/parameters/RequestId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              maxItems: 1000
              items:
                $ref: '#/components/schemas/SolveInput'
            example:
              - {board: [[2, 2], [4, 0]]}
              - {board: [[2, 2, 4, 8]], max_moves: 2}
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SolveForm'
            example: {board: '[[[2, 2], [4, 0]], [[2, 2, 4, 8]]]', max_moves: 2}
      responses:
        '200':
          description: One entry for each item, in order. A bad item has its problem in its place.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswers'
            text/event-stream:
              schema:
                description: |
                  With `Accept: text/event-stream`: a `result` or `problem` event for each item as
                  it ends, with the item's index as the event's `id`. Then `done`, whose data is
                  `{"items":N}`. A comment line breaks each silence of 15 seconds. The schema is
                  that of the items' data, taken together.
                $ref: '#/components/schemas/BatchAnswers'
        '400': {$ref: '#/components/responses/Unreadable'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '503': {$ref: '#/components/responses/Unavailable'}
        4XX: {$ref: '#/components/responses/Refused'}

  /replay:
    post:
      operationId: replay
      tags: [boards]
      summary: Play a path, and show the board after each move
      description: Cells times moves may be at most 250,000.
      parameters:
        - name: path
          in: query
          description: The moves as letters, for a body that is only a board.
          schema: {type: string}
          example: LURD
        - $ref: '#/components/parameters/Exponents'
        - $ref: '#/components/parameters/N'
        - $ref: '#/components/parameters/Size'
        - $ref: '#/components/parameters/RequestId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: '#/components/schemas/ReplayRequest'
                - $ref: '#/components/schemas/Board'
            example: {board: [[2, 2], [4, 0]], path: [left, up]}
          text/plain:
            schema:
              $ref: '#/components/schemas/BoardText'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ReplayForm'
            example: {board: "2 2\n4 0\n", path: LU}
      responses:
        '200':
          description: The outcome, and each step.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        '400': {$ref: '#/components/responses/Unreadable'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '503': {$ref: '#/components/responses/Unavailable'}
        4XX: {$ref: '#/components/responses/Refused'}

  /health:
    get:
      operationId: health
      tags: [operations]
      summary: Liveness
      description: Answers while the process lives, however busy it is.
      responses:
        '200':
          description: The process lives.
          content:
            application/json:
              schema:
                type: object
                required: [status, version]
                properties:
                  status: {type: string, const: ok}
                  version: {type: string}
              example: {status: ok, version: 1.2.0}
        4XX: {$ref: '#/components/responses/Refused'}

  /ready:
    get:
      operationId: ready
      tags: [operations]
      summary: Readiness
      description: Turns to 503 once the server has been told to stop.
      responses:
        '200':
          description: The server wants requests.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: {type: string, const: ready}
              example: {status: ready}
        '503': {$ref: '#/components/responses/Unavailable'}
        4XX: {$ref: '#/components/responses/Refused'}

  /metrics:
    get:
      operationId: metrics
      tags: [operations]
      summary: Prometheus metrics
      responses:
        '200':
          description: The Prometheus text format.
          content:
            text/plain:
              schema: {type: string}
        '503': {$ref: '#/components/responses/Unavailable'}
        4XX: {$ref: '#/components/responses/Refused'}

  /openapi.yaml:
    get:
      operationId: openapi
      tags: [operations]
      summary: This document
      responses:
        '200':
          description: The OpenAPI description.
          content:
            application/yaml:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Refused'}

  /:
    get:
      operationId: page
      tags: [operations]
      summary: The web page
      responses:
        '200':
          description: The page, which loads its scripts and styles from beside it.
          content:
            text/html:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Refused'}

components:
  parameters:
    MaxMoves:
      name: max_moves
      in: query
      schema: {$ref: '#/components/schemas/MaxMoves'}
    TimeLimit:
      name: time_limit_ms
      in: query
      schema: {$ref: '#/components/schemas/TimeLimit'}
    Target:
      name: target
      in: query
      schema: {$ref: '#/components/schemas/Target'}
    Shortest:
      name: shortest
      in: query
      schema: {$ref: '#/components/schemas/Shortest'}
    FirstMoves:
      name: first_moves
      in: query
      schema: {$ref: '#/components/schemas/FirstMoves'}
    MinTile:
      name: min_tile
      in: query
      schema: {$ref: '#/components/schemas/MinTile'}
    SearchLimit:
      name: search_limit_ms
      in: query
      schema: {$ref: '#/components/schemas/SearchLimit'}
    Id:
      name: id
      in: query
      description: Any text of up to 1,024 bytes, which the result or problem echoes as a string.
      schema: {type: string, maxLength: 1024}
    Exponents:
      name: exponents
      in: query
      schema: {$ref: '#/components/schemas/Exponents'}
    'N':
      name: 'n'
      in: query
      schema: {$ref: '#/components/schemas/Size'}
    Size:
      name: size
      in: query
      schema: {$ref: '#/components/schemas/Size'}
    RequestId:
      name: X-Request-Id
      in: header
      description: Used as the request's id if it is 1 to 64 letters, digits and `-_.:=+/@`.
      schema: {type: string}

  headers:
    RequestId:
      description: The request's id in the log. Every route sends it.
      required: true
      schema: {type: string, minLength: 1, maxLength: 64}

  responses:
    Unreadable:
      description: The request cannot be read, or is ambiguous.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Invalid:
      description: The request can be read, but a value in it is not allowed, or it could never fit the server's buffer.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: The body is over the server's limit, 1 MiB by default.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unavailable:
      description: The server is full, out of memory or shutting down. The request may be sent again.
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: {type: integer, minimum: 0}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Refused:
      description: The method, URL or headers are not acceptable.
      headers:
        Allow:
          description: With 405, the methods that the route takes.
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}

  schemas:
    Tile:
      description: A power of two, or 0 for an empty cell.
      type: integer
      format: int64
      minimum: 0
      maximum: 281474976710656
    Cell:
      description: A power of two (see also `exponents`), or 0 or null for an empty cell. All add up to at most 2^48.
      type: [integer, 'null']
      format: int64
      minimum: 0
      maximum: 281474976710656
    Rows:
      description: A board, from the top row down.
      type: array
      minItems: 1
      maxItems: 64
      items:
        type: array
        minItems: 1
        maxItems: 64
        items: {$ref: '#/components/schemas/Tile'}
    BoardText:
      description: |
        The judge's text (N, then N×N numbers), a grid separated by spaces, tabs, commas or
        semicolons, or another of the forms in the manual's `formats.md`.
      type: string
    SavedGame:
      description: The original game's saved `gameState`. Its cells are indexed column first.
      type: object
      required: [grid]
      properties:
        grid:
          type: object
          required: [cells]
          properties:
            size: {type: integer}
            cells:
              type: array
              items:
                type: array
                items:
                  type: [object, 'null']
                  required: [value]
                  properties:
                    value: {$ref: '#/components/schemas/Tile'}
                    position:
                      type: object
                      properties:
                        x: {type: integer}
                        'y': {type: integer}
    Board:
      anyOf:
        - description: Rows of equal length, from the top down.
          type: array
          minItems: 1
          maxItems: 64
          items:
            type: array
            minItems: 1
            maxItems: 64
            items: {$ref: '#/components/schemas/Cell'}
        - description: The cells of a square board, row by row.
          type: array
          minItems: 1
          maxItems: 4096
          items: {$ref: '#/components/schemas/Cell'}
        - $ref: '#/components/schemas/BoardText'
        - $ref: '#/components/schemas/SavedGame'
    Direction:
      type: string
      enum: [left, right, up, down]
    Path:
      type: array
      items: {$ref: '#/components/schemas/Direction'}

    MaxMoves:
      description: The move budget; 5 if absent.
      oneOf:
        - {type: integer, minimum: 0, maximum: 10000}
        - {type: string, const: unlimited}
    TimeLimit:
      description: |
        Milliseconds from the request's arrival, any wait in the queue included; 2000 if absent. The
        maximum is a server setting, 60,000 by default.
      type: integer
      minimum: 1
    Target:
      description: Stop at this tile, a power of two. If it is out of reach, the result is the ordinary optimum.
      type: integer
      format: int64
      minimum: 1
      maximum: 281474976710656
    Shortest:
      description: With false, any path will do, and the reply comes once the tile is proven. True if absent.
      type: boolean
    FirstMoves:
      description: Also solve each of the four opening moves. False if absent.
      type: boolean
    MinTile:
      description: |
        A power of two. Smaller tiles are of no interest, so the search ends as `unreachable` once
        `upper_bound` is below it. With an equal `target` it asks: the fewest moves to this tile, or
        impossible?
      type: integer
      format: int64
      minimum: 1
      maximum: 281474976710656
    SearchLimit:
      description: |
        Milliseconds for which this board may be searched, waiting excluded: a budget for each item
        of a batch. `time_limit_ms` still holds, and the two have the same maximum.
      type: integer
      minimum: 1
    Id:
      description: Any text of up to 1,024 bytes, or a whole number. The result or problem echoes it as it came.
      oneOf:
        - {type: string, maxLength: 1024}
        - {type: integer}
    Size:
      description: |
        The side of a square board, as in the problem's statement. `n` and `size` are two names for
        it, so give at most one. A board of another shape is refused with `size_mismatch`.
      type: integer
      minimum: 1
      maximum: 64
    Exponents:
      description: Cells are exponents, so 3 is the tile 8, and 0 is empty. Replies hold tiles. False if absent.
      type: boolean
    SolveRequest:
      type: object
      required: [board]
      additionalProperties: false
      properties:
        board: {$ref: '#/components/schemas/Board'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        target: {$ref: '#/components/schemas/Target'}
        shortest: {$ref: '#/components/schemas/Shortest'}
        first_moves: {$ref: '#/components/schemas/FirstMoves'}
        min_tile: {$ref: '#/components/schemas/MinTile'}
        search_limit_ms: {$ref: '#/components/schemas/SearchLimit'}
        id: {$ref: '#/components/schemas/Id'}
        exponents: {$ref: '#/components/schemas/Exponents'}
        'n': {$ref: '#/components/schemas/Size'}
        size: {$ref: '#/components/schemas/Size'}
    FormBoard:
      description: |
        A field or a file that holds what the body would otherwise be: a board or a request, or for
        `/batch` the array. The form's one file may have any name that is not an option's. A form
        with two boards, or with an unknown or repeated field, is refused.
      type: string
      format: binary
    SolveForm:
      type: object
      required: [board]
      additionalProperties: false
      properties:
        board: {$ref: '#/components/schemas/FormBoard'}
        submit: {type: string, description: An HTML form's button. It is ignored.}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        target: {$ref: '#/components/schemas/Target'}
        shortest: {$ref: '#/components/schemas/Shortest'}
        first_moves: {$ref: '#/components/schemas/FirstMoves'}
        min_tile: {$ref: '#/components/schemas/MinTile'}
        search_limit_ms: {$ref: '#/components/schemas/SearchLimit'}
        id: {type: string, maxLength: 1024, description: Echoed as a string.}
        exponents: {$ref: '#/components/schemas/Exponents'}
        'n': {$ref: '#/components/schemas/Size'}
        size: {$ref: '#/components/schemas/Size'}
    SolveInput:
      description: A request, or a bare board.
      anyOf:
        - $ref: '#/components/schemas/SolveRequest'
        - $ref: '#/components/schemas/Board'

    Status:
      description: |
        The first that applies: `target_reached` if `max_tile` is at least the target, `unreachable`
        if `upper_bound` is below `min_tile`, `optimal` if `max_tile` is proven the largest, and
        `time_limit` if the search was stopped first.
      type: string
      enum: [optimal, target_reached, time_limit, unreachable]
    Opening:
      description: The best play that starts with one direction. Null if that move changes nothing, or `max_moves` is 0.
      type: [object, 'null']
      required: [max_tile, path, status]
      properties:
        max_tile: {$ref: '#/components/schemas/Tile'}
        path: {$ref: '#/components/schemas/Path'}
        status: {$ref: '#/components/schemas/Status'}
    Warnings:
      description: |
        Present only if the text could be read in more than one way. The result is for the reading
        that each warning states. There is at most one warning of each code.
      type: array
      minItems: 1
      items: {$ref: '#/components/schemas/Warning'}
    Warning:
      type: object
      required: [code, detail]
      properties:
        code:
          description: |
            Stable, for programs to act on. Later releases may add more.
            - `not_square`: rows with no brackets around them were read as a board that is no square.
            - `skipped_line`: a line that was skipped as a note could be a row, a size or an option.
            - `ambiguous_layout`: the first row or column could be labels, or blanks may or may not be empty cells.
          type: string
          examples: [not_square, skipped_line, ambiguous_layout]
        detail: {type: string, description: 'What was assumed, and how to make it certain.'}
        reason:
          description: A finer cause than `code`, and as stable. Later releases may add more.
          type: string
          examples: [row, size, option, labels, blank_cells]
        line: {type: integer, minimum: 1, description: 'Where the doubtful text is, from 1.'}
        column: {type: integer, minimum: 1, description: 'In characters, from 1.'}
        rows: {type: integer, minimum: 1, maximum: 64, description: The height of the board that was read.}
        columns: {type: integer, minimum: 1, maximum: 64, description: Its width.}
        text: {type: string, description: The part of the input that `detail` quotes.}
    Result:
      type: object
      required: [max_tile, path, status, upper_bound, shortest, timing, stats]
      properties:
        max_tile:
          $ref: '#/components/schemas/Tile'
          description: Replaying `path` gives this tile.
        path:
          $ref: '#/components/schemas/Path'
          description: Every move in it changes the board.
        status: {$ref: '#/components/schemas/Status'}
        upper_bound:
          $ref: '#/components/schemas/Tile'
          description: It is proven that nothing larger is reachable within `max_moves`.
        shortest:
          description: Whether `path` is proven canonical for `max_tile`.
          type: boolean
        first_moves:
          description: Present when asked for.
          type: object
          required: [left, right, up, down]
          properties:
            left: {$ref: '#/components/schemas/Opening'}
            right: {$ref: '#/components/schemas/Opening'}
            up: {$ref: '#/components/schemas/Opening'}
            down: {$ref: '#/components/schemas/Opening'}
        id: {$ref: '#/components/schemas/Id'}
        max_moves:
          $ref: '#/components/schemas/MaxMoves'
          description: Only with `id`. The budget that this result is for.
        warnings: {$ref: '#/components/schemas/Warnings'}
        timing:
          description: Microseconds.
          type: object
          required: [queue_us, solve_us, total_us]
          properties:
            queue_us: {type: integer, format: int64, minimum: 0, description: Waiting for workers.}
            solve_us: {type: integer, format: int64, minimum: 0, description: Searching.}
            total_us: {type: integer, format: int64, minimum: 0, description: From arrival to the result.}
        stats:
          type: object
          required: [nodes, threads, kernel, depth]
          properties:
            nodes: {type: integer, format: int64, minimum: 0, description: Boards produced.}
            threads: {type: integer, minimum: 1, description: The most that searched at once.}
            kernel: {type: string, description: '`portable`, `avx2`, `avx512` or `neon`.'}
            depth: {type: integer, minimum: 0, description: The number of moves to which the exact search has looked.}
            remaining_nodes:
              description: >-
                About how many more nodes would finish the search. It is a forecast, never a promise.
                It is present only while the search is unfinished and has a basis for it.
              type: integer
              format: int64
              minimum: 1
              maximum: 9007199254740992
            remaining_ms:
              description: The same forecast as search time, at the speed that this search has had.
              type: integer
              format: int64
              minimum: 1
      examples:
        - max_tile: 16
          path: [left]
          status: optimal
          upper_bound: 16
          shortest: true
          timing: {queue_us: 9, solve_us: 3, total_us: 21}
          stats: {nodes: 12, threads: 1, kernel: avx2, depth: 1}

    BatchAnswers:
      type: array
      items:
        oneOf:
          - $ref: '#/components/schemas/Result'
          - $ref: '#/components/schemas/Problem'

    ReplayRequest:
      type: object
      required: [board]
      additionalProperties: false
      properties:
        board: {$ref: '#/components/schemas/Board'}
        path:
          description: Direction names, or a string of letters such as `LURD`. Required unless it is in the query.
          oneOf:
            - $ref: '#/components/schemas/Path'
            - type: string
        exponents: {$ref: '#/components/schemas/Exponents'}
        'n': {$ref: '#/components/schemas/Size'}
        size: {$ref: '#/components/schemas/Size'}
    ReplayForm:
      type: object
      required: [board]
      additionalProperties: false
      properties:
        board: {$ref: '#/components/schemas/FormBoard'}
        submit: {type: string, description: An HTML form's button. It is ignored.}
        path: {type: string, description: Letters such as `LURD`. Required unless it is in the query.}
        exponents: {$ref: '#/components/schemas/Exponents'}
        'n': {$ref: '#/components/schemas/Size'}
        size: {$ref: '#/components/schemas/Size'}
    Place:
      description: Row and column, from 0 at the top left.
      type: array
      minItems: 2
      maxItems: 2
      items: {type: integer, minimum: 0, maximum: 63}
    Score:
      description: The sum of the tiles that merges have made so far.
      type: integer
      format: int64
      minimum: 0
    Step:
      type: object
      required: [move, board, changed, score, tiles]
      properties:
        move: {$ref: '#/components/schemas/Direction'}
        board: {$ref: '#/components/schemas/Rows'}
        changed: {type: boolean}
        score: {$ref: '#/components/schemas/Score'}
        tiles:
          description: Where each tile went, those that stayed included.
          type: array
          items:
            type: object
            required: [from, to, value, merged]
            properties:
              from: {$ref: '#/components/schemas/Place'}
              to: {$ref: '#/components/schemas/Place'}
              value:
                $ref: '#/components/schemas/Tile'
                description: Its value before the move.
              merged: {type: boolean}
    Replay:
      type: object
      required: [board, max_tile, score, start, steps]
      properties:
        board:
          $ref: '#/components/schemas/Rows'
          description: The board after the last move.
        max_tile: {$ref: '#/components/schemas/Tile'}
        score: {$ref: '#/components/schemas/Score'}
        start:
          $ref: '#/components/schemas/Rows'
          description: The board as it was read.
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
        warnings: {$ref: '#/components/schemas/Warnings'}
      examples:
        - board: [[4, 0]]
          max_tile: 4
          score: 4
          start: [[2, 2]]
          steps:
            - move: left
              board: [[4, 0]]
              changed: true
              score: 4
              tiles:
                - {from: [0, 0], to: [0, 0], value: 2, merged: true}
                - {from: [0, 1], to: [0, 0], value: 2, merged: true}

    Problem:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer, minimum: 400, maximum: 599}
        code:
          description: Stable, for programs to act on. Later releases may add more.
          type: string
          examples:
            - empty_input
            - invalid_json
            - unreadable_board
            - ambiguous_board
            - line_ends_missing
            - bad_request
            - not_found
            - method_not_allowed
            - body_too_large
            - url_too_long
            - unsupported_encoding
            - missing_member
            - unknown_option
            - repeated_option
            - invalid_option
            - invalid_board
            - ragged_rows
            - size_mismatch
            - invalid_tile
            - invalid_path
            - invalid_batch
            - limit_exceeded
            - headers_too_large
            - overloaded
            - draining
            - out_of_memory
        detail: {type: string, description: What to change.}
        pointer: {type: string, description: A JSON pointer to the bad value.}
        line: {type: integer, minimum: 1, description: 'Where the text is at fault, from 1.'}
        column: {type: integer, minimum: 1, description: 'In characters, from 1.'}
        id: {$ref: '#/components/schemas/Id'}
        reason:
          description: A finer cause than `code`, and as stable. Later releases may add more.
          type: string
          examples: [several_boards, lone_number, game_over, packed, too_many_rows, left_out, member]
        limit: {type: integer, format: int64, description: The bound that was passed.}
        found: {type: integer, format: int64, description: 'The count that the input has, where another was expected.'}
        expected: {type: integer, format: int64, description: The count that it should have.}
        text: {type: string, description: The part of the input that `detail` quotes.}
      examples:
        - type: about:blank
          title: Unprocessable Content
          status: 422
          code: invalid_tile
          detail: 3 is not a tile; write 0 or a power of two
          pointer: /board/1/2
