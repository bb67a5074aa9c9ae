"""The card game's part in simulations, balance reports and research libraries."""
