-- Edits the project of editor.bats in Neovim, and checks what the server shows. SCENARIO names the steps.

local function codes(buffer)
  local found = vim.tbl_map(function(each) return each.code or each.message end, vim.diagnostic.get(buffer or 0))
  table.sort(found)
  return table.concat(found, ' ')
end

local function await(pattern, buffer)
  assert(vim.wait(180000, function() return codes(buffer):match(pattern) end, 10),
    ('expected %q, but the diagnostics are %q'):format(pattern, codes(buffer)))
  return vim.diagnostic.get(buffer or 0)
end

local function equal(actual, expected)
  assert(vim.deep_equal(actual, expected), ('expected %s, not %s'):format(vim.inspect(expected), vim.inspect(actual)))
end

local function set_line(number, text) vim.api.nvim_buf_set_lines(0, number - 1, number, true, { text }) end
local function line(number, buffer) return vim.api.nvim_buf_get_lines(buffer or 0, number - 1, number, true)[1] end

-- Neovim sends another buffer's edit a little later, which makes a request that is under way stale.
local function ask(method, parameters)
  local _, response = next(assert(vim.lsp.buf_request_sync(0, method, parameters, 180000)))
  if response.error and response.error.code == -32801 then return ask(method, parameters) end
  return assert(response.result, vim.inspect(response))
end

local function apply_action(number, title)
  vim.api.nvim_win_set_cursor(0, { number, 0 })
  local parameters = vim.lsp.util.make_range_params()
  parameters.context = { diagnostics = {} }
  for _, action in ipairs(ask('textDocument/codeAction', parameters)) do
    if action.title:match(title) then return vim.lsp.util.apply_workspace_edit(action.edit, 'utf-16') end
  end
  error('no action is called ' .. title)
end

local scenarios = {}

function scenarios.editing()
  vim.cmd('edit local.c')
  local found = await('^stack%-escape$')[1]
  equal(line(1):sub(found.col + 1, found.end_col), 'return &n')
  equal(found.severity, vim.diagnostic.severity.WARN)
  set_line(1, 'int *f(void) { return 0; }')
  await('^$')
  set_line(1, 'int *f(void) { int n; return &n; ')
  await('^not analysed: it does not compile: expected')
  set_line(1, '#pragma clang __debug crash')
  await('^not analysed: its worker was stopped')
  set_line(1, 'int get(int *p) { return *p; }')
  equal(await('^missing%-nocapture missing%-nonnull$')[1].severity, vim.diagnostic.severity.HINT)
  vim.cmd('edit new.c')
  set_line(1, 'int *never_saved(void) { int n; return &n; }')
  await('^stack%-escape$')
end

function scenarios.context()
  vim.cmd('edit user.c')
  local user = vim.api.nvim_get_current_buf()
  local related = await('^stack%-escape$')[1].user_data.lsp.relatedInformation[1]
  equal({ related.location.uri:match('[^/]*$'), related.message }, { 'keeper.c', "'keep' stores it in 'kept'" })
  vim.fn.writefile({ '/* pulled */ int *kept; void keep(int *p) { kept = p; }' }, 'keeper.c')
  set_line(1, 'void keep(int *); void use(void) { int m = 0; keep(&m); }')
  assert(vim.wait(180000, function() return (vim.diagnostic.get(0)[1] or { message = '' }).message:match("'m'") end, 10))
  vim.cmd('edit keeper.c')
  set_line(1, 'void keep(int *p) { (void)p; }')
  await('^$', user)
  vim.cmd('write')
  vim.cmd('edit api.h')
  set_line(1, 'int first(const int *p); static inline int *inlined(void) { int n; return &n; }')
  await('^stack%-escape$')
end

function scenarios.actions()
  vim.cmd('edit api.c')
  await('^missing%-nocapture missing%-nonnull$')
  vim.api.nvim_win_set_cursor(0, { 2, 18 })
  local hover = ask('textDocument/hover', vim.lsp.util.make_position_params()).contents.value
  assert(hover:match('^`first`.*`p`: not kept %(`nocapture`%), not null.*memory: read'), hover)
  apply_action(2, 'nonnull$')
  equal(line(2), '/* é😀 */ __attribute__((nonnull(1))) int first(const int *p) { return *p; }')
  equal(line(1, vim.fn.bufnr('api.h')), '__attribute__((nonnull(1))) int first(const int *p);')
  await('^missing%-nocapture$')
  apply_action(2, '^Suppress')
  equal(line(2), '/* ptrlint: ignore[missing-nocapture] */')
  await('^$')
end

local has_passed, failure = xpcall(scenarios[os.getenv('SCENARIO')], debug.traceback)
io.stderr:write(failure or '')
vim.cmd(has_passed and 'qall!' or 'cquit')
