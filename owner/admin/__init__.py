"""The owner's pages in the admin. Importing a module registers its pages."""
