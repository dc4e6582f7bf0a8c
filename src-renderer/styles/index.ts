// Imported here and not from CSS, so that the fonts' licences are bundled with them.
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/space-grotesk/wght.css'
import './fonts.css'
import './tokens.css'
import './base.css'
import './controls.css'
import './layout.css'
