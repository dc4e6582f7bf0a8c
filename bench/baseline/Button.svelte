<script>
  let clicks = $state(0)
</script>

<main><button onclick={async () => (clicks = await window.saveClick())}>{clicks}</button></main>
