<script lang="ts">
  import { description, version } from '../../../package.json'
  import { runAction } from '../../stores/actions'
  import Dialog from '../../ui/Dialog.svelte'
  import logo from '../../ui/logo.svg'
</script>

<Dialog title="About Backlash">
  <div class="row align-top">
    <img src={logo} alt="" width="72" height="72" />
    <div class="stack">
      <h3>Version {version}</h3>
      <p>{description}. It never uses the network.</p>
      <p class="muted">
        It is an unofficial aid, and is not endorsed by the makers of either game. Its code is under the MIT
        licence.
      </p>
      <div><button onclick={() => runAction('help.manual')}>Open the manual</button></div>
    </div>
  </div>
</Dialog>
