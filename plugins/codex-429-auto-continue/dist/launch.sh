# Runs the hook with Codex Desktop's own Node, or else the one on PATH.
[ "$AUTO_CONTINUE_DISABLE" = 1 ] && exit 0
# The project's options are not for us, and nothing in its folder may pass for node.
unset NODE_OPTIONS
cd /
for node in "$CODEX_MCP_NODE_PATH" node; do
  command -v "$node" >/dev/null && exec "$node" "${0%/*}/hook.cjs"
done

read -r input
case "$1 $input" in
  SessionStart* | *'"prompt":"auto-continue doctor"'* | *'"prompt":"auto-continue doctor\n"'*) printf '%s' '{"systemMessage":"auto-continue is off: it needs Node 20.19, or 22.3 or later, and found none. Install a current Node (or update Codex Desktop, which brings its own), then restart the agent.\nauto-continue \u672a\u8fd0\u884c\uff1a\u9700\u8981 Node 20.19\uff0c\u6216 22.3 \u53ca\u4ee5\u4e0a\u7248\u672c\uff0c\u4f46\u672a\u627e\u5230 Node\u3002\u8bf7\u5b89\u88c5\u65b0\u7248 Node\uff08\u6216\u66f4\u65b0\u81ea\u5e26 Node \u7684 Codex Desktop\uff09\uff0c\u7136\u540e\u91cd\u542f\u4ee3\u7406\u3002"}' ;;
esac
