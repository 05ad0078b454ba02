from accounts.bots.making import make_bot

ROUTES = """
GET  /accounts/bots/                            LL++++
GET  /accounts/bots/{bot}/delete/               LL-+--
POST /accounts/bots/{bot}/delete/               LL-+--
POST /accounts/bots/{bot}/tokens/               LL-+--
POST /accounts/bots/{bot}/tokens/1/revoke/      LL-+--
GET  /accounts/                                 LL++++
GET  /accounts/delete/                          L+++++
GET  /accounts/browser/                         ++++++
POST /accounts/afresh/                          ++++++
GET  /accounts/guests/1/                        LL++++
POST /accounts/guests/1/                        LL++++
POST /accounts/guests/1/back/                   ------
GET  /accounts/email/                           LL++++
GET  /accounts/password/change/                 LL++++
GET  /accounts/password/set/                    LL++++
GET  /accounts/reauthenticate/                  LL++++
GET  /accounts/reauthenticate/code/             LL++++
GET  /accounts/reauthenticate/code/confirm/     LL++++
GET  /accounts/export/                          -+++++
GET  /accounts/resend/                          ++++++
GET  /accounts/signup/                          ++++++
GET  /accounts/login/                           ++++++
GET  /accounts/login/code/confirm/              LL++++
GET  /accounts/logout/                          ++++++
GET  /accounts/inactive/                        ++++++
GET  /accounts/confirm-email/                   ++++++
GET  /accounts/confirm-email/expired/           ++++++
GET  /accounts/password/reset/                  ++++++
GET  /accounts/password/reset/done/             ++++++
GET  /accounts/password/reset/key/1-expired/    ++++++
GET  /accounts/password/reset/key/done/         ++++++
"""
PLACES = {"bot": lambda owner: make_bot(maker=owner.user, name="Robo")[0].pk}
