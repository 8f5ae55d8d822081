import { adoptOtherLinks } from './links'
import { notebook } from './notebook'
import './pages'
import './people'

export { notebook }

notebook.onCampaign('commandRan', adoptOtherLinks)
