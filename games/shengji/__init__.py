"""The trick-taking rules that the games of the Shengji (升级) family share."""
