ROUTES = """
GET  /about/                                    ++++++
GET  /privacy/                                  ++++++
GET  /report/room/{room}/                       ++++++
POST /report/room/{room}/                       ++++++
GET  /report/profile/0/                         ------
GET  /report/elsewhere/1/                       ------
GET  /admin/owner/sitesettings/1/change/        LL---+
GET  /admin/owner/invitation/add/               LL---+
GET  /admin/accounts/player/{someone}/rename/   LL---+
GET  /admin/accounts/player/{someone}/suspend/  LL---+
GET  /admin/accounts/player/{someone}/delete/   LL---+
"""
PLACES = {"someone": lambda owner: owner.pk}
