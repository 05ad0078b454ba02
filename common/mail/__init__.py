"""Every mail is stored in the `outbox`, and the `postman` sends it by one of the `backends`."""
