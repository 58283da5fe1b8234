"""What a block is, and the stages that it goes through: plan, prepare and paginate."""
