-- For wrk: one request in 50 is the script's argument, and the rest are quick. The last line of
-- output is the number of requests, and how many of them failed.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  slow = wrk.format("POST", nil, nil, args[1])
  quick = wrk.format("POST", nil, nil, '{"board":[[2,2,2],[4,4,4],[8,8,8]]}')
  sent, bad_replies = 0, 0
end

function request()
  sent = sent + 1
  return sent % 50 == 0 and slow or quick
end

function response(status, _, body)
  if status ~= 200 or not body:find('^{"max_tile":%d+,.*}%s*$') then
    bad_replies = bad_replies + 1
  end
end

function done(summary)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.timeout
  for _, thread in ipairs(threads) do
    failed = failed + thread:get("bad_replies")
  end
  print(summary.requests .. " " .. failed)
end
