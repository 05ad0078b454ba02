"""What seated players do: moves, offers and claims, and how they hear of them."""
