-- A wrk script that cycles through seeded random requests: wrk -s load.lua URL -- WORKLOAD
-- It ends by printing "figures REQUESTS PER_SECOND SOCKET_ERRORS BAD_STATUSES P99_MS MAX_MS".

local function list(count, item)
  local items = {}
  for i = 1, count do items[i] = item() end
  return "[" .. table.concat(items, ",") .. "]"
end

-- A quarter of the cells are empty; tiles go from 2 to 2^ranks.
local function board(side, ranks)
  local function cell() return math.random(4) == 1 and 0 or 2 ^ math.random(ranks) end
  return list(side, function() return list(side, cell) end)
end

local function small_request() return '{"board":' .. board(4, 6) .. "}" end
local function post(path, body) return wrk.format("POST", path, nil, body) end
local function small() return post("/solve", small_request()) end
local function large() return post("/solve", '{"board":' .. board(20, 10) .. "}") end

-- One in a thousand is a longer search, and one a long replay; three in twenty are mistakes.
local function mixed(i)
  if i == 1 then return post("/solve?max_moves=10", board(20, 10)) end
  if i == 2 then return post("/replay?path=" .. string.rep("LURD", 10), board(20, 10)) end
  local others = {
    large(),
    post("/solve?first_moves=true", "2 2 4\n4 . 8\n8 8 2\n"),
    post("/batch", list(5, small_request)),
    post("/replay?path=LURD", board(4, 6)),
    wrk.format("GET", "/health"),
    wrk.format("GET", "/nowhere/" .. i),
    post("/solve", '{"board":[[2,3]]}'),
    post("/solve", '{"board":[[2,'),
  }
  return others[i % 20] or small()
end

-- The longest replay, a body at the limit, a batch of large boards, and a search with no end.
local function heavy(i)
  if i == 1 then return post("/replay?path=" .. string.rep("LURD", 15), board(64, 30)) end
  if i == 2 then return post("/solve", string.rep(" ", 1040000) .. small_request()) end
  if i == 3 then return post("/batch", list(500, function() return board(20, 10) end)) end
  return post("/solve?max_moves=40&first_moves=true", board(64, 10))
end

local workloads = {
  small = { count = 1000, make = small },
  large = { count = 200, make = large },
  batch = { count = 10, make = function() return post("/batch", list(1000, small_request)) end },
  mixed = { count = 1000, make = mixed },
  heavy = { count = 4, make = heavy },
}

local requests = {}
local sent = 0

function init(arguments)
  math.randomseed(2048)
  local workload = workloads[arguments[1]]
  for i = 1, workload.count do requests[i] = workload.make(i) end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format("figures %d %.0f %d %d %.1f %.1f", summary.requests,
    summary.requests / summary.duration * 1e6,
    errors.connect + errors.read + errors.write + errors.timeout, errors.status,
    latency:percentile(99) / 1000, latency.max / 1000))
end
