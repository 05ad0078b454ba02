// What the admin's picker of permissions says, and Django has not put into every language that we
// ship. No page loads this file: it is here to be extracted, and the admin reads our catalogue too.
import { gettext } from "./i18n.js";

gettext("(click to clear)");
gettext('Choose %s by selecting them and then select the "Choose" arrow button.');
gettext("Choose all %s");
gettext("Choose selected %s");
gettext('Remove %s by selecting them and then select the "Remove" arrow button.');
gettext("Remove all %s");
gettext("Remove selected %s");
